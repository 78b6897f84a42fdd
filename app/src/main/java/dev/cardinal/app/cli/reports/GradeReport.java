package dev.cardinal.app.cli.reports;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.args.Invocation;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.datasets.Scoreboard;
import dev.cardinal.app.datasets.Scores;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.files.run.RowPaths;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.app.files.run.Worked;
import dev.cardinal.checking.Verdict;
import dev.cardinal.operations.arithmetic.Grade;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The scores of a file of responses, and the rows on which another grader disagrees. */
public final class GradeReport extends FileReport<Grade.Result> {
  public static final List<Flag> FLAGS =
      List.of(
          Flag.text("group_by", "columns to score apart, with commas; size is the number of cards")
              .labelled("FIELDS"),
          Flag.text("compare", "list rows where this column's score differs").labelled("FIELD"));

  private static final int LONGEST_GROUP = 200;

  private final Scoreboard scores = new Scoreboard(Runtime.getRuntime().maxMemory() / 6);
  private final @Nullable String groupBy;
  private final @Nullable String compare;

  /** The columns that make a group, and for each the rows that had it. */
  private final Map<String, Long> grouped = new LinkedHashMap<>();

  private long compared;
  private long wronglyAccepted;
  private long wronglyRejected;

  public GradeReport(FileOptions files, Map<String, Object> flags, Invocation call) {
    super(files, call, reply -> Say.verdict(reply.verdict(), reply.message()));
    groupBy = (String) flags.get("group_by");
    for (String column : groupBy == null ? new String[0] : groupBy.split(",", -1)) {
      grouped.put(column.strip(), 0L);
    }
    compare = (String) flags.get("compare");
  }

  @Override
  public List<Field> extraFields() {
    return compare == null
        ? List.of()
        : List.of(Field.optional("disagrees", Type.Basic.BOOLEAN, "whether the score differs"));
  }

  @Override
  public @Nullable Map<String, Object> see(Worked<Grade.Result> worked) throws IOException {
    if (worked.fault() != null) {
      return super.see(worked);
    }
    Grade.Result reply = worked.result();
    scores.add(worked.puzzle(), reply.verdict(), group(worked));
    if (compare == null) {
      return super.see(worked);
    }
    Object score = RowPaths.ofSample(worked.row(), compare);
    Optional<Boolean> theirs = Scores.isFull(score);
    Map<String, Object> added = new LinkedHashMap<>(worked.added());
    if (theirs.isPresent() && reply.verdict() != Verdict.UNKNOWN) {
      compared++;
      boolean disagrees = theirs.get() != (reply.verdict() == Verdict.CORRECT);
      added.put("disagrees", disagrees);
      if (disagrees) {
        wronglyAccepted += theirs.get() ? 1 : 0;
        wronglyRejected += theirs.get() ? 0 : 1;
        String answer = reply.answer().map(text -> " (" + quote(text) + ")").orElse("");
        list(worked, compare + " is " + score + "; " + brief.apply(reply) + answer);
      }
    }
    return added;
  }

  private @Nullable String group(Worked<Grade.Result> worked) {
    if (groupBy == null) {
      return null;
    }
    // One column's own name may hold a comma.
    Object whole = groupBy.contains(",") ? RowPaths.ofSample(worked.row(), groupBy) : null;
    if (whole != null) {
      grouped.replaceAll((column, rows) -> rows + 1);
      return groupName(whole);
    }
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Long> column : grouped.entrySet()) {
      Object value = groupValue(worked, column.getKey());
      column.setValue(column.getValue() + (value == null ? 0 : 1));
      names.add(groupName(value));
    }
    // Quotes keep "a, b" and "c" apart from "a" and "b, c".
    names.replaceAll(name -> names.size() > 1 && name.contains(",") ? '"' + name + '"' : name);
    return String.join(", ", names);
  }

  private static @Nullable Object groupValue(Worked<?> worked, String column) {
    Object own = RowPaths.ofSample(worked.row(), column);
    if (own == null && column.equals("size")) {
      return worked.puzzle().hand().size();
    }
    return own == null && column.equals("file") ? worked.row().file() : own;
  }

  private static String groupName(@Nullable Object value) {
    String name = value == null ? "(none)" : value.toString();
    return name.substring(0, Math.min(name.length(), LONGEST_GROUP));
  }

  @Override
  void conclude(Summary summary, Map<String, Object> tree) {
    super.conclude(summary, tree);
    tree.remove("counts");
    Scoreboard.Standing all = scores.figures();
    tree.putAll(all.tree());
    if (all.graded() == 0) {
      return;
    }
    describe("", all);
    all.groups().forEach((name, group) -> describe(groupBy + " " + quote(name) + ": ", group));
    if (summary.isPartial()) {
      String bad = Say.count(summary.bad(), "bad row");
      String undecided = ", and count " + summary.undecided() + " undecided as not correct";
      terminal.complain(
          "these figures are partial: they leave out "
              + bad
              + (summary.undecided() > 0 ? undecided : ""));
    }
    if (scores.lostPassAtK()) {
      terminal.complain(
          "too many puzzles for pass@k; give Java more memory, as in JAVA_OPTS=-Xmx8g");
    }
    grouped.forEach((column, rows) -> checkColumn("--group-by", column, rows));
    checkColumn("--compare", compare, compared);
    if (compare != null && compared > 0) {
      tree.put("compared", compared);
      tree.put("wrongly_accepted", wronglyAccepted);
      tree.put("wrongly_rejected", wronglyRejected);
      terminal.complain(
          (quote(compare)
                  + " disagrees on "
                  + Say.share(wronglyAccepted + wronglyRejected, compared))
              + (": full marks for " + Say.count(wronglyAccepted, "wrong answer"))
              + (", and less for " + Say.count(wronglyRejected, "right one")));
    }
  }

  private void checkColumn(String flag, @Nullable String column, long rows) {
    if (column != null && rows == 0) {
      refuse(
          "no row has a usable " + quote(column) + "; give " + flag + " a column or dotted path");
    }
  }

  private void describe(String title, Scoreboard.Standing figures) {
    String interval =
        Say.joined(figures.interval().stream().map(GradeReport::percent).toList(), " to ");
    String accuracy = Say.share(figures.correct(), figures.graded());
    terminal.complain(title + "accuracy " + accuracy + ", 95% interval " + interval);
    StringJoiner line = new StringJoiner(", ", title, "");
    long before = -1;
    for (Scoreboard.PassAtK pass : figures.passes()) {
      String over =
          pass.puzzles() == before ? "" : " (" + Say.count(pass.puzzles(), "puzzle") + ")";
      line.add("pass@" + pass.k() + " " + percent(pass.chance()) + over);
      before = pass.puzzles();
    }
    if (!figures.passes().isEmpty()) {
      terminal.complain(line.toString());
    }
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
