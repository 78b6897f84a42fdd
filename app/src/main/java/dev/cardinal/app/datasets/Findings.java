package dev.cardinal.app.datasets;

import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.puzzles.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The faults of a puzzle set, row by row. */
public final class Findings {
  private enum Fault {
    UNSOLVABLE("unsolvable", "unsolvable"),
    UNKNOWN("unknown", "unknown"),
    DUPLICATE("duplicate", "duplicates"),
    OVERLAP("overlap", "overlap"),
    WRONG_ANSWER("wrong_answer", "wrong_answers");

    final String id;
    final String total;

    Fault(String id, String total) {
      this.id = id;
      this.total = total;
    }
  }

  private final PuzzleIndex seen = new PuzzleIndex();
  private final PuzzleIndex others = new PuzzleIndex();
  private final Map<Fault, Long> totals = new LinkedHashMap<>();

  private final Map<String, Long> levels = new HashMap<>();

  /** Notes a puzzle of the file that the set must not overlap. */
  public void addOther(Puzzle puzzle) {
    others.add(puzzle, 0);
  }

  /** Counts a row of the set, given its status and any verdict, and returns its faults. */
  public List<String> add(Puzzle puzzle, Fields judged) {
    List<String> faults = new ArrayList<>();
    int known = seen.size();
    String status = judged.text("status");
    String verdict = judged.has("answer_verdict") ? judged.text("answer_verdict") : "correct";
    note(Fault.UNSOLVABLE, status.equals("unsolvable"), faults);
    note(Fault.UNKNOWN, status.equals("unknown"), faults);
    note(Fault.DUPLICATE, seen.add(puzzle, 0) < known, faults);
    note(Fault.OVERLAP, others.contains(puzzle), faults);
    note(Fault.WRONG_ANSWER, !verdict.equals("correct") && !verdict.equals("unknown"), faults);
    if (judged.has("level")) {
      levels.merge(judged.text("level"), 1L, Long::sum);
    }
    return faults;
  }

  private void note(Fault fault, boolean present, List<String> faults) {
    if (present) {
      faults.add(fault.id);
      totals.merge(fault, 1L, Long::sum);
    }
  }

  /** The number of rows with each fault, and at each level. */
  public Map<String, Object> tree() {
    Map<String, Object> tree = new LinkedHashMap<>();
    for (Fault fault : Fault.values()) {
      tree.put(fault.total, totals.getOrDefault(fault, 0L));
    }
    Map<String, Long> byLevel = new LinkedHashMap<>();
    for (Level level : Level.values()) {
      byLevel.put(level.id(), levels.getOrDefault(level.id(), 0L));
    }
    tree.put("levels", byLevel);
    return tree;
  }
}
