package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;

/** A verdict with its message. */
final class CheckView extends View {
  CheckView() {
    super(
        Operations.named("check"),
        "cardinal check \"8/(3-8/3)\" --cards 3 3 8 8",
        "cardinal check \"8 - 4 = 4; 7 - 1 = 6; 4 × 6 = 24\" --cards 4 1 8 7",
        "cardinal check \"-1-1-1-1\" --cards 1 1 1 1 --target -4 --rules llm");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    out.line(reply.text("verdict").equals("correct") ? Style.GOOD : Style.BAD, brief(reply));
  }

  @Override
  String brief(Fields reply) {
    String verdict = reply.text("verdict").replace('_', ' ');
    String title = Character.toUpperCase(verdict.charAt(0)) + verdict.substring(1);
    return title + ": " + reply.text("message");
  }
}
