package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;

/** An answer's points, and why. */
final class ScoreView extends View {
  ScoreView() {
    super(
        Operations.named("score"),
        "cardinal score \"100 * 9 + 50\" --cards 100 50 9 --target 952 --rules countdown",
        "cardinal score \"no solution\" --cards 1 1 1 1");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    long points = reply.number("points");
    out.line(
        points > 0 ? Style.GOOD : Style.BAD,
        Say.count(points, "point") + ": " + reply.text("message"));
  }
}
