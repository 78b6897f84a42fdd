package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;

/** The pieces of a position, each with its index. */
final class PositionView extends View {
  PositionView() {
    super(
        Operations.named("position"),
        "cardinal position 3 3 8 8 --move \"8 / 3\"",
        "cardinal position 3 3 8 8 --so-far \"8 / 3\" --left 1 --operator - --right 0");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    if (reply.has("message")) {
      out.line(Style.BAD, "Not allowed: " + reply.text("message"));
    }
    int index = 0;
    for (Fields piece : Fields.rows(reply.list("pieces"))) {
      String expression = piece.text("expression");
      String value = piece.text("value");
      out.line("[" + index++ + "] " + expression + (expression.equals(value) ? "" : " = " + value));
    }
    if (reply.isTrue("won")) {
      out.line(Style.GOOD, "Solved.");
    }
  }
}
