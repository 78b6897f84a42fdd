package dev.cardinal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.checking.Grader;
import dev.cardinal.checking.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.zip.GZIPInputStream;

/** Times grading: real responses through the command, and very long ones in this process. */
final class GradeTrial {
  private static final int COPIES = 250;
  private static final String COMMAND =
      "grade --rules llm --input in.jsonl --compare correct --output out.jsonl --json";
  private static final List<String> FILLERS =
      List.of("and so on ", "1 ", "(", "<answer>", "\\boxed{", "**a ", ":", "a\n");

  private GradeTrial() {}

  /** Grades many copies of the public responses, which leaves start-up a small part of the time. */
  static String realResponses(int rounds) throws IOException, InterruptedException {
    // One response is labelled right, but states a false result.
    String agreed = ",\"wrongly_accepted\":" + COPIES + ",\"wrongly_rejected\":0";
    return overResponses(COMMAND, COPIES, rounds, rows -> "\"compared\":" + rows + agreed);
  }

  /** Times a command over copies of them. Its log must hold what is expected of so many rows. */
  static String overResponses(String command, int copies, int rounds, LongFunction<String> expected)
      throws IOException, InterruptedException {
    Path data =
        Path.of(System.getProperty("cardinal.root", "."), "../shared/data/model-answers.jsonl.gz");
    Path folder = Files.createTempDirectory("cardinal-race");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(data))) {
      byte[] once = in.readAllBytes();
      try (OutputStream out = Files.newOutputStream(folder.resolve("in.jsonl"))) {
        for (int copy = 0; copy < copies; copy++) {
          out.write(once);
        }
      }
      long rows = copies * new String(once, UTF_8).lines().count();
      FileTrial.launch(folder, "--version");
      long best = FileTrial.leastTime(folder, command, rounds);
      String log = Files.readString(folder.resolve("log"));
      if (!log.contains(expected.apply(rows))) {
        throw new RaceFailure("the summary lacks " + expected.apply(rows) + ": " + log);
      }
      return String.format(
          Locale.ROOT,
          "%s for %d responses: %d a second",
          Figures.time(best),
          rows,
          rows * 1_000_000_000 / best);
    } finally {
      FileTrial.delete(folder);
    }
  }

  /** Compares responses at the limit with ones a tenth as long, whose answer comes first. */
  static String longResponses() {
    long shorter = 0;
    long longer = 0;
    for (String filler : FILLERS) {
      shorter += time(filler, Limits.RESPONSE_LENGTH / 10);
      longer += time(filler, Limits.RESPONSE_LENGTH);
    }
    return Figures.time(longer / FILLERS.size())
        + " at the limit, "
        + Figures.ratio(longer, shorter)
        + " times that of a tenth";
  }

  private static long time(String filler, int length) {
    String response = "4 * 6\n" + filler.repeat(length / filler.length() - 6);
    long best = Long.MAX_VALUE;
    for (int round = 0; round < 3; round++) {
      long start = System.nanoTime();
      Verdict verdict = Grader.create().grade(Puzzle.of(4, 6), response).verdict();
      best = Math.min(best, System.nanoTime() - start);
      if (verdict != Verdict.CORRECT) {
        throw new RaceFailure("a response full of " + filler + " is " + verdict);
      }
    }
    return best;
  }
}
