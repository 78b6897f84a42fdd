package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.List;

/** Three hints, and never the whole solution. */
final class HintView extends View {
  HintView() {
    super(
        Operations.named("hint"),
        "cardinal hint 3 3 8 8",
        "cardinal hint 3 3 8 8 --so-far \"8 / 3\"");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String left = Say.spaced(reply.list("remaining"));
    if (reply.has("hints")) {
      out.line(Style.GOOD, "It can be done with " + left + ".");
      List<?> hints = reply.list("hints");
      for (int i = 0; i < hints.size(); i++) {
        out.line("  " + (i + 1) + ". " + hints.get(i));
      }
    } else if (reply.has("reason")) {
      out.line(Style.UNSURE, "Unknown: found no way on from " + left + ", and no proof.");
      out.line(Say.advice(reply.text("reason")));
    } else {
      out.line(Style.BAD, "A dead end: the target cannot be made from " + left + ".");
    }
  }
}
