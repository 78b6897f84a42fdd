package dev.cardinal.app.datasets;

import dev.cardinal.app.datasets.Scoreboard.PassAtK;
import dev.cardinal.arithmetic.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Counts the responses to each puzzle, in each group, for pass@k. */
final class Attempts {
  private final PuzzleIndex index = new PuzzleIndex();

  /** For each puzzle: its group, its responses, and the right ones among them. */
  private int[] counts = new int[3 * 64];

  long bytes() {
    return index.bytes() + 4L * counts.length;
  }

  void add(Puzzle puzzle, int group, boolean correct) {
    int at = 3 * index.add(puzzle, group);
    if (at == counts.length) {
      counts = Arrays.copyOf(counts, 2 * at);
    }
    counts[at] = group;
    counts[at + 1]++;
    counts[at + 2] += correct ? 1 : 0;
  }

  /** By group, for those in which some puzzle has several responses. */
  Map<Integer, List<PassAtK>> passAtK() {
    Map<Integer, TreeMap<Long, Long>> histograms = new HashMap<>();
    for (int at = 0; at < 3 * index.size(); at += 3) {
      histograms
          .computeIfAbsent(counts[at], group -> new TreeMap<>())
          .merge((long) counts[at + 1] << 32 | counts[at + 2], 1L, Long::sum);
    }
    Map<Integer, List<PassAtK>> byGroup = new HashMap<>();
    histograms.forEach((group, histogram) -> byGroup.put(group, passAtK(histogram)));
    return byGroup;
  }

  /** For each power of two, 5, 10 and 100, and the numbers of responses that all and any have. */
  private static List<PassAtK> passAtK(NavigableMap<Long, Long> histogram) {
    int fewest = (int) (histogram.firstKey() >>> 32);
    int most = (int) (histogram.lastKey() >>> 32);
    List<PassAtK> all = new ArrayList<>();
    for (int k = 1; k <= most && most > 1; k++) {
      if (Integer.bitCount(k) == 1 || k == 5 || k == 10 || k == 100 || k == fewest || k == most) {
        double sum = 0;
        long puzzles = 0;
        for (Map.Entry<Long, Long> bin : histogram.tailMap((long) k << 32).entrySet()) {
          long key = bin.getKey();
          sum += (double) bin.getValue() * chance((int) (key >>> 32), (int) key, k);
          puzzles += bin.getValue();
        }
        all.add(new PassAtK(k, Scoreboard.rounded(sum / (double) puzzles), puzzles));
      }
    }
    return all;
  }

  /** The unbiased estimate: 1 - C(responses - right, k) / C(responses, k). */
  private static double chance(int responses, int right, int k) {
    double allWrong = 1;
    for (int i = 0; i < k && allWrong > 0; i++) {
      allWrong *= (double) (responses - right - i) / (responses - i);
    }
    return 1 - allWrong;
  }
}
