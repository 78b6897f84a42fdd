package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.CardArt;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Operation;
import java.io.IOException;

/** A dealt puzzle, drawn, and with its solution kept back. */
final class DealView extends View {
  static final View DEAL =
      new DealView(
          Operations.named("deal"),
          "cardinal deal --level hard",
          "cardinal deal --rules countdown --seed 7");
  static final View DAILY =
      new DealView(
          Operations.named("daily"), "cardinal daily", "cardinal daily 2027-01-31 --rules krypto");

  private DealView(Operation<?, ?> operation, String... examples) {
    super(operation, examples);
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String origin = reply.has("date") ? reply.text("date") : "seed " + reply.text("seed");
    String level = reply.text(reply.has("level") ? "level" : "status");
    out.line(Style.HEADING, "Make " + reply.text("target") + " (" + level + ", " + origin + ")");
    out.lines(CardArt.draw(reply.list("cards")));
  }
}
