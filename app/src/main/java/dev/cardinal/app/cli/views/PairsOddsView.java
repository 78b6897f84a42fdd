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
import java.util.Locale;

/** The expected scores, and a chart of them over the number of coins. */
final class PairsOddsView extends View {
  private static final int BAR = 40;
  private static final int MOST_STEPS = 20;

  PairsOddsView() {
    super(
        Operations.named("pairs.odds"),
        "cardinal pairs odds --n 12 --coins 4",
        "cardinal pairs odds --n 48 --seed 7");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    Fields blind = reply.object("blind");
    Fields foresight = reply.object("foresight");
    int coins = reply.integer("coins");
    int highest = reply.integer("n") / 3 + 1;
    out.line(
        Style.GOOD,
        "Expected round with " + reply.text("n") + " cards and " + Say.count(coins, "coin") + ":");
    String exact = blind.has("exact") ? "exactly " + blind.text("exact") : "";
    String error =
        "standard error "
            + score(foresight.decimal("standard_error"))
            + ", from "
            + Say.grouped(foresight.number("deals"))
            + " deals";
    TextTable.print(
        List.of(
            List.of("Blind", score(blind.decimal("expected_round")), exact),
            List.of("Foresight", score(foresight.decimal("expected_round")), error)),
        false,
        out);
    out.line("");
    chart(Fields.rows(reply.list("by_coins")), coins, highest, out);
  }

  private static void chart(List<Fields> series, int asked, int highest, Terminal out)
      throws IOException {
    int last = series.size() - 1;
    int step = (last + MOST_STEPS - 1) / MOST_STEPS;
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Coins", "Blind", "Foresight", "█ blind, ░ foresight, of " + highest, ""));
    for (int coins = 0; coins <= last; coins++) {
      boolean marked = coins == Math.min(asked, last);
      if (marked || coins % step == 0 || coins == last) {
        double blind = series.get(coins).decimal("blind");
        double foresight = series.get(coins).decimal("foresight");
        int dark = (int) Math.round(blind / highest * BAR);
        int light = Math.max(dark, (int) Math.round(foresight / highest * BAR));
        rows.add(
            List.of(
                coins + (coins == last ? "+" : ""),
                score(blind),
                score(foresight),
                "█".repeat(dark) + "░".repeat(light - dark) + "·".repeat(BAR - light),
                marked ? "<" : ""));
      }
    }
    TextTable.print(rows, true, out);
    if (series.stream().anyMatch(row -> row.decimal("foresight") < row.decimal("blind"))) {
      out.line("");
      out.line("Foresight is sampled: where it gains little, chance can put it below blind play.");
    }
  }

  static String score(double rounds) {
    return String.format(Locale.ROOT, "%.3f", rounds);
  }
}
