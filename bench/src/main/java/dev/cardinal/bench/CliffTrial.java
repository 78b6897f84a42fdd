package dev.cardinal.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps cold runs of {@code reach} on one thread for a cliff: a range that takes less than half
 * the time of a narrower one, or one on which plain_reach needs over a second and still wins.
 */
final class CliffTrial {
  private static final int[] LAST_TARGETS = {100, 1_000, 10_000, 100_000, 1_000_000};
  private static final long SECOND = 1_000_000_000;

  private final StringBuilder table = new StringBuilder();
  private final List<String> cliffs = new ArrayList<>();
  private final @Nullable String plain;

  private CliffTrial(@Nullable String plain) {
    this.plain = plain;
  }

  /** One seeded hand of each size, of cards up to 13. Another seed gives other hands. */
  static String run(int fewest, int most, @Nullable String plain)
      throws IOException, InterruptedException {
    CliffTrial trial = new CliffTrial(plain);
    for (int size = fewest; size <= most; size++) {
      Random random = new Random(Long.getLong("cardinal.seed", 1) * 100 + size);
      String cards = random.ints(size, 1, 14).mapToObj(Integer::toString).collect(joining(" "));
      for (String steps : List.of("whole", "positive", "any")) {
        trial.sweep(cards, steps, "some");
        trial.sweep(cards, steps, "all");
      }
    }
    if (!trial.cliffs.isEmpty()) {
      throw new RaceFailure(String.join("; ", trial.cliffs) + trial.table);
    }
    return "no cliff" + trial.table;
  }

  private void sweep(String cards, String steps, String use)
      throws IOException, InterruptedException {
    String name = cards + ", " + steps + ", " + use;
    table.append("%n  %-44s".formatted(name));
    long slowest = 0;
    int widest = 0;
    for (int last : LAST_TARGETS) {
      Launch ours =
          Launch.cardinal(Launch.ours(), ColdTrial.reachOf(cards, steps, use, 1, last), 1, "1g");
      widest = ours.reached();
      table.append("%10s".formatted(Figures.time(ours.nanos())));
      if (2 * ours.nanos() < slowest) {
        cliffs.add(name + " is over twice as fast to " + last + " as on a narrower range");
      }
      slowest = Math.max(slowest, ours.nanos());
    }
    if (plain != null && use.equals("some") && !steps.equals("positive")) {
      // It does the same work for every range, so one run stands for all.
      int last = LAST_TARGETS[LAST_TARGETS.length - 1];
      long theirs = Launch.plain(plain, steps, last, cards).reaching(widest).nanos();
      table.append("  plain_reach ").append(Figures.time(theirs));
      if (theirs > SECOND && theirs < slowest) {
        cliffs.add(name + " loses to plain_reach");
      }
    }
  }
}
