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

/** The best choice of a round, above what the others are worth. */
final class PairsAdviseView extends View {
  PairsAdviseView() {
    super(
        Operations.named("pairs.advise"),
        "cardinal pairs advise --n 12 --coins 4 --hand 3 6 7 2 --drawn 1 10",
        "cardinal pairs advise --n 12 --coins 3 --hand 2 6 7 --gone 1 3 10 --drawn 5 9");
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String round = "Round " + reply.text("round") + ": ";
    if (!(reply.tree().get("play") instanceof List<?> pair)) {
      out.line(Style.BAD, round + "no pair can be laid down, so the game ends.");
      return;
    }
    List<?> keep = reply.list("keep");
    String kept = keep.isEmpty() ? "neither card" : both(keep);
    out.line(Style.GOOD, round + "keep " + kept + ", and play " + both(pair) + ".");
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Keep", "Play", "Expected round", "Loss"));
    rows.add(row(reply, "best"));
    for (Fields choice : Fields.rows(reply.list("choices"))) {
      rows.add(
          row(choice, loss(reply.decimal("expected_round") - choice.decimal("expected_round"))));
    }
    out.line("");
    TextTable.print(rows, true, out);
  }

  private static String both(List<?> cards) {
    return Say.spaced(cards).replace(" ", " and ");
  }

  private static String loss(double rounds) {
    if (rounds <= 0) {
      return "none";
    }
    return rounds < 0.001 ? "under 0.001" : PairsOddsView.score(rounds);
  }

  private static List<String> row(Fields choice, String loss) {
    List<?> keep = choice.list("keep");
    return List.of(
        keep.isEmpty() ? "-" : Say.spaced(keep),
        choice.tree().get("play") instanceof List<?> pair ? Say.spaced(pair) : "game ends",
        PairsOddsView.score(choice.decimal("expected_round")),
        loss);
  }
}
