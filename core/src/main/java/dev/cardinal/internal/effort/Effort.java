package dev.cardinal.internal.effort;

import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.model.Op;
import dev.cardinal.internal.model.Tree;
import java.util.Arrays;

/** The parts of the model that need no search. */
public final class Effort {
  /** The weight of {@link #choices}, fitted together with those of {@link Feature}. */
  public static final double CHOICES_WEIGHT = 1.70;

  private Effort() {}

  /** The cost of one solution, worked as it is written. */
  public static double costOf(Tree solution) {
    return addCost(0, solution, true, solution.value());
  }

  /** Adds in the order of the steps, as a sum of doubles depends on its order. */
  private static double addCost(double cost, Tree tree, boolean last, Rational target) {
    Operator operator = tree.operator();
    if (operator == null) {
      return cost + (tree.op() == Op.NEGATE ? Feature.NEGATIVE.weight() : 0);
    }
    Tree left = tree.left();
    Tree right = tree.right();
    return addCost(addCost(cost, left, false, target), right, false, target)
        + Feature.cost(
            new SeenStep(
                left.value(),
                operator,
                right.value(),
                tree.value(),
                left.leaves(),
                right.leaves(),
                last,
                target));
  }

  /**
   * The logarithm of the number of different pairs to start from: more to try, and to get wrong.
   */
  public static double choices(int[] cards) {
    int[] sorted = cards.clone();
    Arrays.sort(sorted);
    int values = 0;
    int repeated = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i == 0 || sorted[i] != sorted[i - 1]) {
        values++;
        repeated += i + 1 < sorted.length && sorted[i + 1] == sorted[i] ? 1 : 0;
      }
    }
    return StrictMath.log(Math.max(1, values * (values - 1) / 2 + repeated));
  }
}
