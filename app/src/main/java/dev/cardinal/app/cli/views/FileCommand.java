package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.args.Invocation;
import dev.cardinal.app.cli.terminal.ProgressMeter;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.Map;

/** A command that was given {@code --input}. */
record FileCommand(View view, FileOptions options, Invocation call) {
  /** Whether rows are shown as text, since no format was asked for. */
  boolean isForPeople() {
    return !call.wantsJson() && !options.hasOutput();
  }

  /** Works the rows, and prints the summary. */
  void run(Map<String, Object> typed, FileReport report) throws IOException {
    Terminal terminal = call.terminal();
    boolean printsRows =
        !options.hasOutputFile() && (options.hasOutput() || !report.repliesWithTotals());
    Summary summary;
    // A bar would be drawn over rows that go to the same screen.
    try (ProgressMeter meter =
        printsRows && terminal.isScreen()
            ? ProgressMeter.hidden(terminal)
            : new ProgressMeter(terminal)) {
      FileRun run = new FileRun(view.operation, typed, options, call.ceiling(), meter);
      report.prepare(run);
      summary =
          run.overRows(
              terminal.in(), printsRows && !isForPeople() ? terminal.bytes() : null, report);
    }
    terminal.flush();
    Map<String, Object> totals = report.conclude(summary);
    if (!printsRows && call.wantsJson()) {
      terminal.json(totals);
    } else if (!printsRows && report.repliesWithTotals()) {
      view.print(new Fields(totals), terminal);
    }
    call.exitWith(report.exitCode(summary));
  }
}
