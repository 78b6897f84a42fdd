package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.TargetGrid;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.operations.arithmetic.FindReach;
import java.io.IOException;

/** Which targets a hand makes. */
final class ReachView extends View<FindReach.Request, FindReach.Result> {
  ReachView() {
    super(
        new FindReach(),
        "cardinal reach 3 3 8 8",
        "cardinal reach 25 50 75 100 3 6 --rules countdown",
        "cardinal reach 1 2 3 4 --from -20 --to 20 --json");
  }

  @Override
  void print(FindReach.Result reply, Terminal out) throws IOException {
    boolean complete = reply.complete();
    String made = Say.share(reply.reachable().size(), reply.to() - reply.from() + 1);
    out.line(
        complete ? Style.GOOD : Style.UNSURE,
        ("Targets from " + reply.from() + " to " + reply.to())
            + (" made by " + Say.spaced(reply.cards()) + (complete ? ": " : ": at least ") + made));
    out.line("");
    new TargetGrid(reply.from(), reply.to(), reply.reachable(), complete).print(out);
    out.lines(Say.advice(reply.reason()));
  }
}
