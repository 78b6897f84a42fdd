package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;

/** Whether a plan is legal, and how it compares with the best. */
final class PairsCheckView extends View {
  PairsCheckView() {
    super(
        Operations.named("pairs.check"),
        "cardinal pairs check --coins 2 1 2 5 6 3 4 --plan plan.json");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    if (!reply.isTrue("legal")) {
      out.line(Style.BAD, "Illegal in round " + reply.text("at") + ": " + reply.text("message"));
      return;
    }
    String comparison =
        reply.number("round") == reply.number("best")
            ? ", the best possible."
            : "; the best possible is round " + reply.text("best") + ".";
    out.line(Style.GOOD, "Legal: the plan reaches round " + reply.text("round") + comparison);
  }
}
