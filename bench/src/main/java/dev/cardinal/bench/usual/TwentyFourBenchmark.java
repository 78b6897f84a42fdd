package dev.cardinal.bench.usual;

import dev.cardinal.Classics;
import dev.cardinal.bench.ShortRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The time to decide, for all 1,820 hands of four cards from 1 to 13, whether each makes 24. */
public class TwentyFourBenchmark extends ShortRun {
  private static final int HANDS = 1820;
  private static final int SOLVABLE = 1362;

  private final MergeTwoCards usual = new MergeTwoCards();
  private final List<int[]> hands = new ArrayList<>();
  private final boolean[] answers = new boolean[HANDS];

  /** Lists the hands, and takes the expected answers from the usual method. */
  @Setup
  public void deal() {
    for (int a = 1; a <= 13; a++) {
      for (int b = a; b <= 13; b++) {
        for (int c = b; c <= 13; c++) {
          for (int d = c; d <= 13; d++) {
            int[] hand = {a, b, c, d};
            answers[hands.size()] = usual.judgePoint24(hand);
            hands.add(hand);
          }
        }
      }
    }
  }

  /** Cardinal, in exact arithmetic. */
  @Benchmark
  public void cardinal() {
    decideAll(Classics::judgePoint24);
  }

  /** The usual method, in floating point. */
  @Benchmark
  public void mergeTwoCards() {
    decideAll(usual::judgePoint24);
  }

  private void decideAll(Predicate<int[]> method) {
    int solvable = 0;
    for (int i = 0; i < HANDS; i++) {
      boolean answer = method.test(hands.get(i));
      if (answer != answers[i]) {
        throw new IllegalStateException("the methods disagree on " + Arrays.toString(hands.get(i)));
      }
      solvable += answer ? 1 : 0;
    }
    if (solvable != SOLVABLE) {
      throw new IllegalStateException(solvable + " hands were solvable, not " + SOLVABLE);
    }
  }
}
