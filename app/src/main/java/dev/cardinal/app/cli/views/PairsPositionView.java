package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.cli.terminal.TextTable;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Operation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A position of the n+1 game, after a deal or a move. */
final class PairsPositionView extends View {
  static final View DEAL =
      new PairsPositionView(
          Operations.named("pairs.deal"),
          "cardinal pairs deal",
          "cardinal pairs deal --n 18 --coins 8 --seed 7");
  static final View MOVE =
      new PairsPositionView(
          Operations.named("pairs.move"),
          "cardinal pairs move --coins 2 1 2 5 6 3 4",
          "cardinal pairs move --coins 2 1 2 5 6 3 4 --plan plan.json");

  private PairsPositionView(Operation<?, ?> operation, String... examples) {
    super(operation, examples);
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String round = reply.text("round");
    if (reply.has("message")) {
      out.line(Style.BAD, "Illegal in round " + round + ": " + reply.text("message"));
    }
    out.line(
        Style.HEADING, "Round " + round + ", with " + Say.count(reply.number("coins"), "coin"));
    List<List<String>> rows = new ArrayList<>();
    if (reply.has("seed")) {
      rows.add(List.of("Seed", reply.text("seed")));
      rows.add(cards("Deck", reply.list("deck")));
    }
    rows.add(cards("Hand", reply.list("hand")));
    rows.add(cards("Drawn", reply.list("drawn")));
    rows.add(cards("Gone", reply.list("gone")));
    rows.add(
        cards(
            "Pairs",
            Fields.rows(reply.list("pairs")).stream()
                .map(move -> Say.spaced(move.list("play")).replace(' ', '+'))
                .toList()));
    TextTable.print(rows, false, out);
    if (reply.isTrue("over")) {
      out.line(
          "The game ends in round "
              + round
              + "; foresight reaches round "
              + reply.text("best")
              + ".");
    }
  }

  private static List<String> cards(String label, List<?> cards) {
    return List.of(label, cards.isEmpty() ? "-" : Say.spaced(cards));
  }
}
