package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.datasets.Findings;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.app.files.run.Worked;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Type;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The totals of an audit. Only the rows at fault are written. */
final class AuditReport extends FileReport {
  private final Findings findings = new Findings();
  private final Map<String, Object> flags;
  private @Nullable Summary against;

  AuditReport(FileCommand command, Map<String, Object> flags) {
    super(command);
    this.flags = flags;
  }

  @Override
  void prepare(FileRun run) throws IOException {
    if (flags.containsKey("against")) {
      against = Against.read(run, flags, terminal, findings::addOther);
    } else if (!flags.isEmpty()) {
      throw CardinalException.invalid(
          "the --against flags describe a file; name one with --against");
    }
  }

  @Override
  public boolean keepsRows() {
    return false;
  }

  @Override
  boolean repliesWithTotals() {
    return true;
  }

  @Override
  public List<Field> extraFields() {
    return List.of(Field.optional("faults", new Type.ListOf(Type.Basic.TEXT), "what is wrong"));
  }

  @Override
  public @Nullable Map<String, Object> see(Worked worked) {
    if (worked.fault() != null) {
      return worked.reply();
    }
    List<String> faults = findings.add(worked.puzzle(), new Fields(worked.reply()));
    if (faults.isEmpty()) {
      return null;
    }
    Map<String, Object> added = new LinkedHashMap<>(worked.reply());
    added.put("faults", faults);
    return added;
  }

  @Override
  Map<String, Object> conclude(Summary summary) {
    super.conclude(summary);
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("rows", summary.rows());
    tree.put("bad", summary.bad());
    tree.putAll(findings.tree());
    if (against != null && against.bad() > 0) {
      tree.put("against_bad", against.bad());
      refuse("overlap leaves out " + Say.count(against.bad(), "bad row") + " of --against");
    }
    if (summary.isPartial() || (against != null && against.isPartial())) {
      tree.put("partial", true);
    }
    return tree;
  }
}
