package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.args.Invocation;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.TextTable;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.operations.arithmetic.AuditRow;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The totals of an audit, as a table. */
final class AuditView extends View {
  AuditView() {
    super(
        AuditRow.judging(),
        "cardinal audit --input test.parquet --against train.parquet --rules llm",
        "cardinal audit --input puzzles.csv --output faults.csv");
  }

  @Override
  List<Flag> fileFlags() {
    return Against.flags();
  }

  @Override
  FileReport report(FileCommand command, Map<String, Object> flags) {
    return new AuditReport(command, flags);
  }

  @Override
  void answer(Map<String, Object> request, FileOptions files, Invocation call) {
    throw needsInput();
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    out.line(Terminal.Style.HEADING, Say.count(reply.number("rows"), "row"));
    List<List<String>> rows = new ArrayList<>();
    for (String name :
        List.of("bad", "unsolvable", "unknown", "duplicates", "overlap", "wrong_answers")) {
      rows.add(List.of(name.replace('_', ' '), Say.grouped(reply.number(name))));
    }
    reply
        .object("levels")
        .tree()
        .forEach((level, count) -> rows.add(List.of("level " + level, Say.grouped((Long) count))));
    TextTable.print(rows, false, out);
    if (reply.isTrue("partial")) {
      out.line(Terminal.Style.BAD, "These counts are partial: some rows were bad or undecided.");
    }
  }
}
