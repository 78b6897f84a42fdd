package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.TextTable;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Generated puzzles, and the seed that gives them again. */
final class GenerateView extends View {
  GenerateView() {
    super(
        Operations.named("generate"),
        "cardinal generate --count 5 --seed 7",
        "cardinal generate --rules countdown --from 100 --to 999 --unsolvable 0.2",
        "cardinal generate --rules llm --from 10 --to 100 --split test --layout verl --json");
  }

  @Override
  boolean runsLong() {
    return true;
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String seed = " from the seed " + reply.text("seed") + ".";
    if (!reply.has("puzzles")) {
      out.line(Terminal.Style.GOOD, "Wrote " + puzzles(reply.number("count")) + seed);
      return;
    }
    List<Fields> puzzles = Fields.rows(reply.list("puzzles"));
    Fields first = puzzles.get(0);
    if (first.has("cards") && !first.has("prompt")) {
      table(puzzles, out);
    } else {
      // A layout or a prompt is asked for to see the very rows that a trainer would get.
      for (Fields puzzle : puzzles) {
        Map<String, Object> row = new LinkedHashMap<>();
        puzzle.tree().forEach((name, value) -> row.put(name.toString(), value));
        out.json(row);
      }
    }
    out.line("");
    out.line(puzzles(puzzles.size()) + seed);
  }

  private static void table(List<Fields> puzzles, Terminal out) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Cards", "Target", "Level", "Solution"));
    for (Fields puzzle : puzzles) {
      String solution = puzzle.has("solution") ? puzzle.text("solution") : "no solution";
      rows.add(
          List.of(
              Say.spaced(puzzle.list("cards")),
              puzzle.text("target"),
              puzzle.has("level") ? puzzle.text("level") : "",
              solution));
    }
    TextTable.print(rows, true, out);
  }

  private static String puzzles(long count) {
    return Say.grouped(count) + (count == 1 ? " puzzle" : " puzzles");
  }
}
