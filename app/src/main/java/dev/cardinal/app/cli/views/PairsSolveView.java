package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.cli.terminal.TextTable;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A plan as a table of rounds. */
final class PairsSolveView extends View {
  private static final int MOST_SCORES_SHOWN = 20;

  PairsSolveView() {
    super(
        Operations.named("pairs.solve"),
        "cardinal pairs solve --coins 4 3 6 7 2 1 10 5 9 8 12 11 4",
        "cardinal pairs solve --coins 2 \"[1, 2, 5, 6, 3, 4]\" --json > plan.json");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String coins = Say.count(reply.number("coins_used"), "coin");
    out.line(Style.GOOD, "Best score: round " + reply.text("round") + ", with " + coins + ".");
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Round", "Drawn", "Keep", "Play"));
    for (Fields turn : Fields.rows(reply.list("plan"))) {
      List<?> kept = turn.list("keep");
      rows.add(
          List.of(
              turn.text("round"),
              Say.spaced(turn.list("drawn")),
              kept.isEmpty() ? "-" : Say.spaced(kept),
              Say.spaced(turn.list("play"))));
    }
    if (rows.size() > 1) {
      out.line("");
      TextTable.print(rows, true, out);
    }
    out.line("");
    scores(reply.list("round_by_coins"), out);
  }

  private static void scores(List<?> byCoins, Terminal out) throws IOException {
    List<String> coins = new ArrayList<>(List.of("Coins"));
    List<String> rounds = new ArrayList<>(List.of("Best round"));
    int last = byCoins.size() - 1;
    for (int i = 0; i <= last; i++) {
      if (i == last || i < MOST_SCORES_SHOWN / 2 || last < MOST_SCORES_SHOWN) {
        coins.add(i == last ? i + "+" : Integer.toString(i));
        rounds.add(String.valueOf(byCoins.get(i)));
      } else if (i == last - 1) {
        coins.add("...");
        rounds.add("...");
      }
    }
    TextTable.print(List.of(coins, rounds), true, out);
  }
}
