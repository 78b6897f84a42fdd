package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;

/** A level, with the figure behind it. */
final class RateView extends View {
  RateView() {
    super(
        Operations.named("rate"),
        "cardinal rate 3 3 8 8",
        "cardinal rate --input hands.csv --output rated.csv");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    out.line(
        reply.has("level") ? Style.GOOD : reply.has("reason") ? Style.UNSURE : Style.BAD,
        brief(reply));
    if (reply.has("reason")) {
      out.line(Say.advice(reply.text("reason")));
    }
  }

  @Override
  String brief(Fields reply) {
    return reply.has("level")
        ? reply.text("level") + " (difficulty " + reply.text("difficulty") + ")"
        : reply.text("status");
  }
}
