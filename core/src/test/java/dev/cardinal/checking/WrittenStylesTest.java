package dev.cardinal.checking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.solving.SolveOptions;
import dev.cardinal.solving.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Right answers in every style are paid, and none is once something adjoins it. */
class WrittenStylesTest {
  private static final String[][] SIGNS = {
    {" + ", " - ", " * ", " / "},
    {"+", "-", "*", "/"},
    {"＋", "－", "×", "÷"},
    {" + ", " − ", " x ", " ÷ "},
    {"+", "-", "\\*", "/"},
    {" + ", " - ", " \\times ", " \\div "},
    {"{+}", "{-}", "{\\cdot}", "{\\div}"},
    {" plus ", " minus ", " times ", " divided by "},
    {"加", "减", "乘以", "除以"},
    {"\u200b+", "\u2060-", "*\u00ad", "/\u200d"}
  };
  private static final String[] EQUALS = {"=", " = ", " -> ", " equals ", " → ", "等于"};
  private static final String[] BETWEEN_STEPS = {
    "\n", "; ", ", ", ",", " ", " and ", ", so ", ". Then ", "\n\n", "，"
  };
  private static final String[] FRAMES = {
    "@",
    "<answer>@</answer>",
    "<think>2 + 2 = 5?</think>\nAfter 3 tries I have it.\n<answer>\n@\n</answer><|im_end|>",
    "<answer>The expression is @.</answer>",
    "Answer: @",
    "Let me try 100 + 1 first.\n**Final answer:** @\nAll 4 cards are used.",
    "So we have $\\boxed{@}$.",
    "There are 2 ways. One of them is @. I hope that helps!",
    "We can write @, and we are done.",
    "Here it is:\n\n@\n\nEach card appears 1 time.",
    "答案是@。"
  };
  private static final String[] CHANGES = {
    "@ + 5",
    "@+5",
    "@ - 2",
    "@ × 3",
    "@ / 2",
    "@^2",
    "@²",
    "@ % 7",
    "@ 5",
    "@\n+ 5",
    "@\n* 2",
    "@, + 5",
    "@ ⊕ 1",
    "@ ± 1",
    "@½",
    "100 - @",
    "5 + @",
    "2*@",
    "5 @",
    "1_@",
    "100 -\n@",
    "√@",
    "@ plus 5",
    "@ plus five",
    "@ minus 2",
    "@ times 3",
    "@ over 2",
    "@ divided by 2",
    "@ mod 7",
    "@ squared",
    "@ doubled",
    "@, then add 5",
    "@ to the power of 2",
    "100 minus @",
    "half of @",
    "twice @",
    "the square root of @",
    "5 more than @",
    "@加5",
    "@的一半",
    "@的平方",
    "100减去@",
    "@ \\over 2",
    "@ \\times 3",
    "@ \\pm 1",
    "@ \\bmod 7",
    "\\frac{@}{2}",
    "\\sqrt{@}",
    "@ \\text{ plus } 5",
    "7\\phantom{@}",
    "@\\,5",
    "@\u200b5",
    "1\u200b@",
    "@\u2060+\u20605",
    "@ pl\u00adus 5",
    "@\u20625",
    "5\ufeff+@",
    "@\u31645"
  };

  private final Random random = new Random(11);
  private final TreeSet<String> failures = new TreeSet<>();

  private record Solved(Puzzle puzzle, Expression solution) {}

  @Test
  void aRightAnswerIsCorrectInEveryStyle() {
    for (int i = 0; i < 20_000; i++) {
      Solved solved = solved();
      String answer = write(solved, random.nextBoolean());
      String response = pick(FRAMES).replace("@", answer);
      CheckResult check = Checker.check(solved.puzzle, answer);
      GradeResult grade = Grader.create().grade(solved.puzzle, response);
      if (check.verdict() != Verdict.CORRECT || grade.verdict() != Verdict.CORRECT) {
        failures.add(solved.puzzle + " " + response + " " + check + " " + grade);
      }
    }
    assertThat(failures.stream().limit(10)).isEmpty();
  }

  @Test
  void anAnswerThatIsChangedByWhatAdjoinsItNeverIs() {
    for (int i = 0; i < 40_000; i++) {
      Solved solved = solved();
      String change = pick(CHANGES);
      // What stands before steps is the business of their first alone.
      String written = write(solved, change.startsWith("@") && random.nextBoolean());
      String answer = change.replace("@", written);
      String response = pick(FRAMES).replace("@", answer);
      if (Checker.check(solved.puzzle, answer).verdict() == Verdict.CORRECT
          || Grader.create().grade(solved.puzzle, response).verdict() == Verdict.CORRECT) {
        failures.add(solved.puzzle + " " + response);
      }
    }
    assertThat(failures.stream().limit(10)).isEmpty();
  }

  /** The target is no value that one of the changes would leave as it is. */
  private Solved solved() {
    while (true) {
      Rules rules = random.nextBoolean() ? Rules.TWENTY_FOUR : Rules.LLM;
      Puzzle puzzle =
          Puzzle.of(random.ints(random.nextInt(3, 5), 1, random.nextBoolean() ? 14 : 200).toArray())
              .withRules(rules)
              .withTarget(random.nextInt(8, 150));
      Optional<Expression> solution =
          Solver.create().solve(puzzle, SolveOptions.standard().withNearest(false)).solution();
      if (solution.isPresent() && !solution.get().toString().matches("(^|.*[(*/+-] ?)-.*")) {
        return new Solved(puzzle, solution.get());
      }
    }
  }

  private String write(Solved solved, boolean inSteps) {
    String[] signs = SIGNS[random.nextInt(SIGNS.length)];
    String equals = pick(EQUALS);
    if (!inSteps) {
      String expression = solved.solution.toString();
      for (int i = 0; i < signs.length; i++) {
        expression = expression.replace(" " + "+-*/".charAt(i) + " ", "#" + i);
      }
      for (int i = 0; i < signs.length; i++) {
        expression = expression.replace("#" + i, signs[i]);
      }
      return expression + (random.nextBoolean() ? "" : equals + solved.puzzle.target());
    }
    List<String> steps = new ArrayList<>();
    for (Step step : solved.solution.steps()) {
      String right = step.right().toString();
      steps.add(
          step.left()
              + signs[step.operator().ordinal()]
              + (right.matches("\\d+") ? right : "(" + right + ")")
              + equals
              + step.result());
    }
    return String.join(pick(BETWEEN_STEPS), steps);
  }

  private String pick(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
