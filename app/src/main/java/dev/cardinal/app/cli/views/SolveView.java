package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Solutions with their steps, or why there are none. */
final class SolveView extends View {
  SolveView() {
    super(
        Operations.named("solve"),
        "cardinal solve 3 3 8 8",
        "cardinal solve 2 4 8 T --all",
        "cardinal solve 25 50 75 100 3 6 --rules countdown --target 952",
        "cardinal solve 4 5 5 6 --target -24 --json",
        "cardinal solve --input hands.csv --output solved.csv");
  }

  @Override
  void prepare(Map<String, Object> request) {
    request.putIfAbsent("easiest", true);
    // One solution is shown with its steps; a list of them is easier to read without.
    if (!Boolean.parseBoolean(String.valueOf(request.get("all")))) {
      request.putIfAbsent("explain", true);
    }
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    String goal = reply.text("target") + " from " + Say.spaced(reply.list("cards"));
    switch (reply.text("status")) {
      case "solvable" -> solutions(reply, out);
      case "unsolvable" -> {
        out.line(Style.BAD, "Unsolvable: there is no way to make " + goal + ".");
        if (reply.has("nearest")) {
          nearest(reply.object("nearest"), out);
        }
      }
      default -> {
        out.line(Style.UNSURE, "Unknown: found no way to make " + goal + ", and no proof.");
        out.line(Say.advice(reply.text("reason")));
      }
    }
  }

  @Override
  String brief(Fields reply) {
    String puzzle = Say.spaced(reply.list("cards")) + " -> " + reply.text("target") + ": ";
    if (reply.has("nearest")) {
      Fields nearest = reply.object("nearest");
      return puzzle
          + "unsolvable; nearest "
          + nearest.text("expression")
          + " = "
          + nearest.text("value");
    }
    List<String> solutions = reply.list("solutions").stream().map(String::valueOf).toList();
    return puzzle + (solutions.isEmpty() ? reply.text("status") : String.join("; ", solutions));
  }

  private static void solutions(Fields reply, Terminal out) throws IOException {
    List<?> solutions = reply.list("solutions");
    for (int i = 0; i < solutions.size(); i++) {
      out.line(Style.GOOD, solutions.get(i) + " = " + reply.text("target"));
      if (reply.has("working")) {
        steps(reply.list("working").get(i), out);
      }
    }
    if (reply.has("complete")) {
      out.line("");
      out.line(
          Say.count(solutions.size(), "distinct solution")
              + (reply.isTrue("complete")
                  ? "."
                  : "; there may be more. To see, raise --limit, --timeout-ms or Java's memory."));
    }
  }

  private static void nearest(Fields nearest, Terminal out) throws IOException {
    out.line(
        Style.UNSURE, "Nearest: " + nearest.text("expression") + " = " + nearest.text("value"));
    if (nearest.has("working")) {
      steps(nearest.list("working"), out);
    }
  }

  private static void steps(Object working, Terminal out) throws IOException {
    for (Fields step : Fields.rows(working)) {
      out.line(Say.step(step));
    }
  }
}
