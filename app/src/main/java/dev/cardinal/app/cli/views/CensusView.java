package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Chart;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.cli.terminal.TextTable;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The totals of a census, and a chart. */
final class CensusView extends View {
  CensusView() {
    super(
        Operations.named("census"),
        "cardinal census --deck 1..13x4 --size 4 --target 24",
        "cardinal census --rules make10 --distinct",
        "cardinal census --rules countdown --from 100 --to 999");
  }

  @Override
  boolean runsLong() {
    return true;
  }

  @Override
  void prepare(Map<String, Object> request) {
    request.putIfAbsent("breakdown", true);
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    long puzzles = reply.number("puzzles");
    long hands = reply.number("hands");
    String noun = puzzles == hands ? "hands" : "puzzles";
    out.line(Style.GOOD, "Solvable " + noun + ": " + Say.share(reply.number("solvable"), puzzles));
    List<List<String>> rows = new ArrayList<>();
    if (puzzles != hands) {
      rows.add(
          List.of(
              "Hands that make every target",
              Say.share(reply.number("hands_reaching_all"), hands)));
    }
    rows.add(List.of("Chance in a shuffled deal", chance(reply.text("chance"))));
    if (reply.has("distinct_solutions")) {
      rows.add(List.of("Distinct solutions", Say.grouped(reply.number("distinct_solutions"))));
    }
    TextTable.print(rows, false, out);
    if (reply.has("breakdown")) {
      out.line("");
      chart(reply.object("breakdown"), puzzles).print(out);
    }
  }

  private static String chance(String fraction) {
    String[] parts = fraction.split("/", -1);
    double whole = parts.length > 1 ? Double.parseDouble(parts[1]) : 1;
    return fraction + " (" + Chart.percent(Double.parseDouble(parts[0]), whole) + ")";
  }

  private static Chart chart(Fields breakdown, long puzzles) {
    boolean counted = breakdown.text("by").equals("distinct_solutions");
    String bands = breakdown.text("by").equals("target") ? "Target" : "Highest card";
    Chart chart = counted ? new Chart("Solutions", "Hands") : new Chart(bands, "Solvable");
    for (Fields band : Fields.rows(breakdown.list("bands"))) {
      chart.add(
          band.number("from"),
          band.number("to"),
          band.number(counted ? "puzzles" : "solvable"),
          counted ? puzzles : band.number("puzzles"));
    }
    return chart;
  }
}
