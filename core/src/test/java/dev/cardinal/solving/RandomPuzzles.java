package dev.cardinal.solving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.checking.Checker;
import dev.cardinal.checking.Notation;
import dev.cardinal.checking.Verdict;
import java.util.Random;

/** Awkward hands and rules for the property tests, and what must hold of any solution. */
public final class RandomPuzzles {
  private RandomPuzzles() {}

  /** A hand that is likely to have zeros, repeated cards or cards near the limit. */
  static int[] cards(Random random, int size) {
    int style = random.nextInt(5);
    int[] cards = new int[size];
    for (int i = 0; i < size; i++) {
      cards[i] =
          switch (style) {
            case 0 -> random.nextInt(4);
            case 1 -> random.nextInt(14);
            case 2 -> 1 + random.nextInt(100);
            case 3 -> 1_000_000_000 - random.nextInt(4);
            default ->
                random.nextInt(3) == 0 ? 1_000_000_000 - random.nextInt(3) : random.nextInt(7);
          };
    }
    return cards;
  }

  /** One of the five rule sets, half of the time with switches changed. */
  public static Rules rules(Random random) {
    Rules rules = Rules.presets().get(random.nextInt(5));
    if (random.nextBoolean()) {
      return rules;
    }
    StringBuilder operators = new StringBuilder();
    int chosen = 1 + random.nextInt(15);
    for (int i = 0; i < 4; i++) {
      operators.append((chosen >> i & 1) == 0 ? "" : "+-*/".substring(i, i + 1));
    }
    return rules
        .withOperators(operators.toString())
        .withUnaryMinus(random.nextInt(3) == 0)
        .withUse(Rules.Use.values()[random.nextInt(2)]);
  }

  static void assertSolves(Puzzle puzzle, Expression solution) {
    String text = solution.toString();
    assertThat(Checker.check(puzzle, text).verdict())
        .as("%s for %s", text, puzzle)
        .isEqualTo(Verdict.CORRECT);
    assertThat(Notation.read(text)).isEqualTo(solution);
    assertThat(hasNeedlessBrackets(solution)).as("needless brackets in %s", text).isFalse();
  }

  private static boolean hasNeedlessBrackets(Expression expression) {
    return expression instanceof Expression.Binary binary
        && (hasNeedlessBrackets(binary.left())
            || hasNeedlessBrackets(binary.right())
            || (binary.operator().isCommutative()
                && binary.right() instanceof Expression.Binary right
                && right.operator().isAdditive() == binary.operator().isAdditive()));
  }
}
