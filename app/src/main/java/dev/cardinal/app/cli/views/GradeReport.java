package dev.cardinal.app.cli.views;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.datasets.Scoreboard;
import dev.cardinal.app.datasets.Scores;
import dev.cardinal.app.files.run.RowPaths;
import dev.cardinal.app.files.run.Summary;
import dev.cardinal.app.files.run.Worked;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Type;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The scores of a file of responses, and the rows on which another grader disagrees. */
final class GradeReport extends FileReport {
  static final List<Flag> FLAGS =
      List.of(
          Flag.text("group_by", "score each value of this column apart").labelled("FIELD"),
          Flag.text("compare", "list rows where this column's score differs").labelled("FIELD"));

  private static final int LONGEST_GROUP = 200;

  private final Scoreboard scores = new Scoreboard(Runtime.getRuntime().maxMemory() / 6);
  private final @Nullable String groupBy;
  private final @Nullable String compare;
  private long grouped;
  private long compared;
  private long wronglyAccepted;
  private long wronglyRejected;

  GradeReport(FileCommand command, Map<String, Object> flags) {
    super(command);
    groupBy = (String) flags.get("group_by");
    compare = (String) flags.get("compare");
  }

  @Override
  public List<Field> extraFields() {
    return compare == null
        ? List.of()
        : List.of(Field.optional("disagrees", Type.Basic.BOOLEAN, "whether the score differs"));
  }

  @Override
  public @Nullable Map<String, Object> see(Worked worked) throws IOException {
    if (worked.fault() != null) {
      return super.see(worked);
    }
    Fields reply = new Fields(worked.reply());
    scores.add(worked.puzzle(), reply.text("verdict"), group(worked));
    if (compare == null) {
      return super.see(worked);
    }
    Object score = RowPaths.at(worked.values(), compare);
    Optional<Boolean> theirs = Scores.isFull(score);
    Map<String, Object> added = new LinkedHashMap<>(worked.reply());
    if (theirs.isPresent() && !reply.text("verdict").equals("unknown")) {
      compared++;
      boolean disagrees = theirs.get() != reply.text("verdict").equals("correct");
      added.put("disagrees", disagrees);
      if (disagrees) {
        wronglyAccepted += theirs.get() ? 1 : 0;
        wronglyRejected += theirs.get() ? 0 : 1;
        String answer = reply.has("answer") ? " (" + quote(reply.text("answer")) + ")" : "";
        list(worked, compare + " is " + score + "; " + command.view().brief(reply) + answer);
      }
    }
    return added;
  }

  private @Nullable String group(Worked worked) {
    if (groupBy == null) {
      return null;
    }
    Object value = RowPaths.at(worked.values(), groupBy);
    value = value == null && groupBy.equals("file") ? worked.file() : value;
    grouped += value == null ? 0 : 1;
    String name = value == null ? "(none)" : value.toString();
    return name.substring(0, Math.min(name.length(), LONGEST_GROUP));
  }

  @Override
  Map<String, Object> conclude(Summary summary) {
    Map<String, Object> tree = super.conclude(summary);
    tree.remove("counts");
    tree.putAll(scores.tree());
    Fields all = new Fields(tree);
    describe("", all);
    if (all.has("groups")) {
      for (Object name : all.object("groups").tree().keySet()) {
        describe(
            groupBy + " " + quote(name.toString()) + ": ",
            all.object("groups").object(name.toString()));
      }
    }
    if (summary.isPartial() && all.has("accuracy")) {
      terminal.complain(
          "these figures are partial: they leave out "
              + Say.count(summary.bad(), "bad row")
              + (summary.undecided() > 0
                  ? ", and count " + summary.undecided() + " undecided as not correct"
                  : ""));
    }
    if (scores.lostPassAtK()) {
      terminal.complain(
          "too many puzzles for pass@k; give Java more memory, as in JAVA_OPTS=-Xmx8g");
    }
    checkColumn("--group-by", groupBy, grouped, all);
    checkColumn("--compare", compare, compared, all);
    if (compare != null && compared > 0) {
      tree.put("compared", compared);
      tree.put("wrongly_accepted", wronglyAccepted);
      tree.put("wrongly_rejected", wronglyRejected);
      terminal.complain(
          quote(compare)
              + " disagrees on "
              + Say.share(wronglyAccepted + wronglyRejected, compared)
              + ": full marks for "
              + Say.count(wronglyAccepted, "wrong answer")
              + ", and less for "
              + Say.count(wronglyRejected, "right one"));
    }
    return tree;
  }

  private void checkColumn(String flag, @Nullable String column, long rows, Fields all) {
    if (column != null && rows == 0 && all.number("graded") > 0) {
      refuse(
          "no row has a usable " + quote(column) + "; give " + flag + " a column or dotted path");
    }
  }

  private void describe(String title, Fields figures) {
    if (!figures.has("accuracy")) {
      return;
    }
    List<?> interval = figures.list("interval");
    terminal.complain(
        title
            + "accuracy "
            + Say.share(figures.number("correct"), figures.number("graded"))
            + ", 95% interval "
            + percent(interval.get(0))
            + " to "
            + percent(interval.get(1)));
    if (figures.has("pass_at_k")) {
      StringJoiner line = new StringJoiner(", ", title, "");
      long before = -1;
      for (Fields pass : Fields.rows(figures.list("pass_at_k"))) {
        long puzzles = pass.number("puzzles");
        String over = puzzles == before ? "" : " (" + Say.count(puzzles, "puzzle") + ")";
        line.add("pass@" + pass.text("k") + " " + percent(pass.text("pass")) + over);
        before = puzzles;
      }
      terminal.complain(line.toString());
    }
  }

  private static String percent(Object share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * Double.parseDouble(share.toString()));
  }
}
