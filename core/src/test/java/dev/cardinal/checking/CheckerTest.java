package dev.cardinal.checking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cardinal.arithmetic.Cards;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.error.CardinalException;
import dev.cardinal.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
  private static final Puzzle THREE_EIGHT = Puzzle.of(3, 8);

  @ParameterizedTest(name = "{0} to {1} under {2}: {3}")
  @CsvFileSource(resources = "answers.txt", delimiter = '|', nullValues = "none")
  void judges(
      String cards, long target, String rules, String answer, String verdict, String value) {
    String[] words = rules.split(" ");
    Rules named = Rules.named(words[0]);
    Puzzle puzzle =
        Puzzle.of(Cards.parse(cards))
            .withTarget(target)
            .withRules(words.length > 1 ? named.withOperators(words[1]) : named);
    CheckResult result = Checker.check(puzzle, answer.replace('⏎', '\n'));
    assertThat(result.verdict().id()).as(result.message()).isEqualTo(verdict);
    assertThat(result.value().map(Rational::toString).orElse(null)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4*6                   | 3 and 4 are not used
          4*6*4/4               | 4 is used too often; it was dealt twice
          12+12                 | 12 was not dealt; the cards are 3, 4, 4 and 6
          3+4+4+6               | that makes 17, not 24
          4 6                   | "4" and "6" could be one number or two; join them, or write the operator that is missing
          4*6+4-3!              | "!" is a factorial, which is not allowed; if it is an exclamation mark, leave it out
          4+4=8*3=24+6=30       | "=" is misused in "4+4=8*3=24+6=30": 8 is not 24; end each step at its result, and start the next after a comma
          (4*6]                 | "(" is closed by "]"; use brackets of one kind
          4^3                   | "^" is a power, which is not allowed; use only + - * /
          4+4=8; 6-3=2; 8*2=16  | step 2: "6-3=2" is false; it makes 3, not 2
          4+4=8; 8*3=24; 8-6=2  | step 3: 8 is already used up; each card and each result counts once
          4-3=1; 4*6=24         | the result 1 is not used; every card must count towards the last step
          """)
  void saysWhatIsWrong(String answer, String message) {
    assertThat(Checker.check(Puzzle.of(4, 3, 4, 6), answer).message()).isEqualTo(message);
  }

  @Test
  void limitsLengthInCodePointsBeforeReading() {
    assertThat(verdict("3*8" + " ".repeat(9_997))).isEqualTo(Verdict.CORRECT);
    assertThat(verdict("3*8" + " ".repeat(9_998))).isEqualTo(Verdict.TOO_LONG);
    assertThat(verdict("😀".repeat(10_000))).isEqualTo(Verdict.UNREADABLE);
    assertThat(verdict("😀".repeat(10_001))).isEqualTo(Verdict.TOO_LONG);
  }

  @Test
  void limitsNestingBeforeReading() {
    assertThat(verdict("(".repeat(200) + "3*8" + ")".repeat(200))).isEqualTo(Verdict.CORRECT);
    assertThat(verdict("(".repeat(201) + "3*8" + ")".repeat(201))).isEqualTo(Verdict.TOO_LONG);
    assertThat(verdict("what " + "[".repeat(201))).isEqualTo(Verdict.TOO_LONG);
    assertThat(verdict("(3)".repeat(300))).isEqualTo(Verdict.WRONG_CARDS);
  }

  @Test
  void longChainsNeitherOverflowTheStackNorTheMessage() {
    Puzzle signed = THREE_EIGHT.withRules(Rules.LLM).withTarget(24);
    assertThat(Checker.check(signed, "-".repeat(9_996) + "3*8").verdict())
        .isEqualTo(Verdict.CORRECT);
    assertThat(Checker.check(signed, "1+".repeat(4_999) + "1").value())
        .contains(Rational.of(5_000));
    assertThat(verdict("2^".repeat(4_999) + "2")).isEqualTo(Verdict.FORBIDDEN_OPERATION);
    assertThat(verdict("√".repeat(9_999) + "2")).isEqualTo(Verdict.FORBIDDEN_OPERATION);
    assertThat(verdict("\\frac".repeat(2_000))).isEqualTo(Verdict.UNREADABLE);
    assertThat(verdict("1/1=1;".repeat(1_600))).isEqualTo(Verdict.WRONG_CARDS);
    assertThat(Checker.check(signed, "9".repeat(10_000)).message()).hasSizeLessThan(100);
  }

  @Test
  void blankTextIsUnreadable() {
    for (String blank : List.of("", " \r\n", "=", "$$", ".")) {
      assertThat(verdict(blank)).isEqualTo(Verdict.UNREADABLE);
    }
  }

  @Test
  void needsTarget() {
    assertThatThrownBy(() -> Checker.check(THREE_EIGHT.withRules(Rules.LLM), "?"))
        .isInstanceOf(CardinalException.class)
        .hasMessageContaining("give a target");
  }

  @Test
  void acceptsEveryPublishedSolution() throws IOException {
    int solutions = 0;
    for (String line : Files.readAllLines(SharedData.file("solutions-24.tsv"))) {
      List<String> fields = List.of(line.strip().split("\t", -1));
      Puzzle puzzle = Puzzle.of(Cards.parse(fields.get(0)));
      for (String solution : fields.subList(2, fields.size())) {
        assertThat(Checker.check(puzzle, solution).verdict())
            .as(solution)
            .isEqualTo(Verdict.CORRECT);
        solutions++;
      }
    }
    assertThat(solutions).isGreaterThan(3_017);
  }

  private static Verdict verdict(String answer) {
    return Checker.check(THREE_EIGHT, answer).verdict();
  }
}
