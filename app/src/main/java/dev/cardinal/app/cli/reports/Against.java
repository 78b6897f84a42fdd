package dev.cardinal.app.cli.reports;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.arithmetic.AuditRow;
import dev.cardinal.operations.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The files that an audit compares its set with. Their flags are the input's, with a prefix. */
public final class Against {
  private static final String PREFIX = "against_";
  private static final List<String> MIRRORED =
      List.of("cards_field", "target_field", "target_last", "header", "sheet", "encoding");

  private Against() {}

  public static List<Flag> flags() {
    List<Flag> flags = new ArrayList<>();
    flags.add(Flag.files("against", "files that must share no puzzle"));
    for (String name : MIRRORED) {
      Type type = name.matches("header|target_last") ? Type.Basic.BOOLEAN : Type.Basic.TEXT;
      flags.add(Flag.of(PREFIX + name, type, "--" + name.replace('_', '-') + " for --against"));
    }
    return flags;
  }

  /**
   * Hands over each puzzle of the files, and tells how they were read.
   *
   * @throws CardinalException if there is no row that can be read
   */
  static Summary read(
      FileRun<?> run, Map<String, Object> flags, Terminal terminal, Consumer<Puzzle> puzzles)
      throws IOException {
    Map<String, Object> own = new HashMap<>();
    flags.forEach(
        (name, value) ->
            own.put(name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : "input", value));
    Map<String, Object> shared = new HashMap<>(run.shared());
    if (own.containsKey("target_last")) {
      shared.put("target_last", own.remove("target_last"));
    }
    try {
      FileOptions options = run.options().forOther(own);
      Summary summary =
          new FileRun<>(AuditRow.reading(), shared, options, run.budget(), run.progress())
              .overRows(
                  terminal.in(),
                  null,
                  worked -> {
                    if (worked.fault() == null) {
                      puzzles.accept(worked.puzzle());
                    }
                    return null;
                  });
      if (summary.bad() > 0 && FileRun.takesTargetLast(shared)) {
        terminal.complain(reworded("if its targets have a column, give --no-target-last"));
      }
      if (summary.rows() == 0) {
        throw CardinalException.invalid("found no rows to compare with; name a file of puzzles");
      }
      if (summary.bad() == summary.rows()) {
        throw CardinalException.invalid("no row can be read; " + summary.firstErrors().get(0));
      }
      // Its rows were read and not judged, so they are of no kind.
      FileReport.describe(summary, Map.of()).forEach(line -> terminal.complain(reworded(line)));
      return summary;
    } catch (CardinalException e) {
      throw new CardinalException(e.code(), reworded(e.getMessage()));
    }
  }

  private static String reworded(String message) {
    String names = String.join("|", MIRRORED).replace('_', '-');
    return "--against: " + message.replaceAll("(--(?:no-)?)(" + names + ")\\b", "$1against-$2");
  }
}
