package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.TargetGrid;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.List;

/** Which targets a hand makes. */
final class ReachView extends View {
  ReachView() {
    super(
        Operations.named("reach"),
        "cardinal reach 3 3 8 8",
        "cardinal reach 25 50 75 100 3 6 --rules countdown",
        "cardinal reach 1 2 3 4 --from -20 --to 20 --json");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    long from = reply.number("from");
    long to = reply.number("to");
    boolean complete = reply.isTrue("complete");
    List<?> reachable = reply.list("reachable");
    out.line(
        complete ? Style.GOOD : Style.UNSURE,
        "Targets from %s to %s made by %s: %s%s"
            .formatted(
                from,
                to,
                Say.spaced(reply.list("cards")),
                complete ? "" : "at least ",
                Say.share(reachable.size(), to - from + 1)));
    out.line("");
    new TargetGrid(from, to, reachable, complete).print(out);
    if (!complete) {
      out.line(Say.advice(reply.text("reason")));
    }
  }
}
