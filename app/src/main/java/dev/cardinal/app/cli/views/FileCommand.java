package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.ProgressMeter;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Fields;
import dev.cardinal.app.operations.Operation;
import dev.cardinal.arithmetic.Budget;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A command that was given {@code --input}. */
public record FileCommand(
    Operation operation, View view, FileOptions options, boolean json, Terminal terminal) {
  /** Whether rows are shown as text, since no format was asked for. */
  boolean isForPeople() {
    return !json && !options.hasOutput();
  }

  /** Works the rows, prints the summary, and returns the exit code. */
  public int run(Map<String, Object> typed, Budget ceiling) throws IOException {
    Map<String, Object> flags = new HashMap<>();
    for (Field flag : view.fileFlags()) {
      if (typed.containsKey(flag.name())) {
        flags.put(flag.name(), typed.remove(flag.name()));
      }
    }
    FileReport report = view.report(this, flags);
    boolean printsRows =
        !options.hasOutputFile() && (options.hasOutput() || !report.repliesWithTotals());
    Summary summary;
    // A bar would be drawn over rows that go to the same screen.
    try (ProgressMeter meter =
        printsRows && terminal.isScreen()
            ? ProgressMeter.hidden(terminal)
            : new ProgressMeter(terminal)) {
      FileRun run = new FileRun(operation, typed, options, ceiling, meter);
      report.prepare(run);
      summary =
          run.overRows(
              terminal.in(), printsRows && !isForPeople() ? terminal.bytes() : null, report);
    }
    terminal.flush();
    Map<String, Object> totals = report.conclude(summary);
    if (!printsRows && json) {
      terminal.json(totals);
    } else if (!printsRows && report.repliesWithTotals()) {
      view.print(new Fields(totals), terminal);
    }
    return report.exitCode(summary);
  }
}
