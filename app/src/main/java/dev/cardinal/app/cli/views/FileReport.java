package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.ExitCode;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.app.files.run.Worked;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a run over a file tells its user. Commands that have more to tell extend it. */
class FileReport implements FileRun.Watcher {
  final FileCommand command;
  final Terminal terminal;
  private boolean refused;

  FileReport(FileCommand command) {
    this.command = command;
    this.terminal = command.call().terminal();
  }

  /** Does what must come before the first row. */
  void prepare(FileRun run) throws IOException {}

  /** Whether the command's reply is the tree of {@link #conclude}, and not the rows. */
  boolean repliesWithTotals() {
    return false;
  }

  @Override
  public @Nullable Map<String, Object> see(Worked worked) throws IOException {
    if (command.isForPeople()) {
      CardinalException fault = worked.fault();
      list(
          worked,
          fault == null
              ? command.view().brief(new Fields(worked.reply()))
              : "error: " + fault.getMessage());
    }
    return worked.reply();
  }

  /** Shows a line about a row: as a result, unless standard output may be needed for data. */
  final void list(Worked worked, String text) throws IOException {
    String line = worked.place() + ": " + text;
    if (!command.isForPeople()) {
      terminal.complain(line);
      return;
    }
    terminal.line(worked.fault() == null ? Terminal.Style.PLAIN : Terminal.Style.BAD, line);
    if (terminal.isScreen()) {
      terminal.flush();
    }
  }

  /** Reports bad input that is no reason to drop the results. */
  final void refuse(String message) {
    terminal.complain(message);
    refused = true;
  }

  final int exitCode(Summary summary) {
    if (summary.bad() > 0 || refused) {
      return summary.failed() ? ExitCode.FAILED : ExitCode.BAD_INPUT;
    }
    return summary.undecided() > 0 ? ExitCode.UNDECIDED : ExitCode.YES;
  }

  /** Prints the summary on standard error, and returns it as a tree. */
  Map<String, Object> conclude(Summary summary) {
    describe(summary).forEach(terminal::complain);
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("rows", summary.rows());
    tree.put("bad", summary.bad());
    tree.put("undecided", summary.undecided());
    if (summary.isPartial()) {
      tree.put("partial", true);
    }
    tree.put("counts", summary.kinds());
    return tree;
  }

  /** How the input was read and what came of it, as lines of text. */
  static List<String> describe(Summary summary) {
    List<String> lines = new ArrayList<>(summary.notes());
    List<String> used = new ArrayList<>();
    summary.sources().forEach((field, counts) -> used.add(sources(field, counts)));
    used.removeIf(String::isEmpty);
    if (!used.isEmpty()) {
      lines.add("took " + String.join("; ", used));
    }
    long untargeted = summary.sources().getOrDefault("target", Map.of()).getOrDefault("", 0L);
    if (untargeted > 0) {
      lines.add(
          "used the rules' default target for "
              + rows(untargeted)
              + " without one; to choose, give --target or --target-field,"
              + " or --target-last if it is the last number of the hand");
    }
    lines.addAll(summary.firstErrors());
    StringJoiner counts = new StringJoiner(", ", ": ", "").setEmptyValue("");
    summary.kinds().forEach((kind, count) -> counts.add(Say.grouped(count) + " " + kind));
    if (summary.bad() > 0) {
      counts.add(Say.grouped(summary.bad()) + " bad");
    }
    lines.add(rows(summary.rows()) + counts);
    return lines;
  }

  private static String rows(long count) {
    return Say.grouped(count) + (count == 1 ? " row" : " rows");
  }

  private static String sources(String field, Map<String, Long> counts) {
    StringJoiner places = new StringJoiner(" or ", field + " from ", "").setEmptyValue("");
    for (String source : counts.keySet()) {
      if (!source.isEmpty()) {
        places.add(source.startsWith("--") ? source : "\"" + source + "\"");
      }
    }
    return places.toString();
  }
}
