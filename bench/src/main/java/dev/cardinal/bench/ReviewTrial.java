package dev.cardinal.bench;

import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.checking.Review;
import dev.cardinal.checking.Reviewer;
import java.io.IOException;
import java.util.List;

/** Times reviews: real responses through the command, and very long workings in this process. */
final class ReviewTrial {
  private static final int COPIES = 50;
  private static final String COMMAND =
      "review --rules llm --input in.jsonl --output out.jsonl --json";

  /** Four steps that backtrack, and win. */
  private static final List<String> STEPS =
      List.of("8 + 4 = 12", "7 - 1 = 6", "8 - 4 = 4", "4 * 6 = 24");

  private static final List<String> GAPS =
      List.of("\n", ", ", ". " + "Let me think about that again. ".repeat(12) + "\n");

  private ReviewTrial() {}

  static String realResponses(int rounds) throws IOException, InterruptedException {
    return GradeTrial.overResponses(COMMAND, COPIES, rounds, rows -> "\"reviewed\":" + rows + ",");
  }

  /** Compares workings at the limit on steps with ones a tenth as long. */
  static String longWorkings() {
    long shorter = 0;
    long longer = 0;
    for (String gap : GAPS) {
      longer += time(gap, Limits.REVIEW_STEPS);
      shorter += time(gap, Limits.REVIEW_STEPS / 10);
    }
    return Figures.time(longer / GAPS.size())
        + " at the limit, "
        + Figures.ratio(longer, shorter)
        + " times that of a tenth";
  }

  private static long time(String gap, int steps) {
    String response = (String.join(gap, STEPS) + gap).repeat(steps / STEPS.size());
    long best = Long.MAX_VALUE;
    for (int round = 0; round < 3; round++) {
      long start = System.nanoTime();
      Review review = Reviewer.review(Puzzle.of(4, 1, 8, 7), response);
      best = Math.min(best, System.nanoTime() - start);
      if (!review.solved() || review.firstFault().isPresent() || review.moves().size() != steps) {
        throw new RaceFailure("a working of " + steps + " true steps is misjudged");
      }
    }
    return best;
  }
}
