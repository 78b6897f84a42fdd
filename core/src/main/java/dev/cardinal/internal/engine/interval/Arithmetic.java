package dev.cardinal.internal.engine.interval;

import static dev.cardinal.internal.values.Codes.denominator;
import static dev.cardinal.internal.values.Codes.isCompact;
import static dev.cardinal.internal.values.Codes.numerator;

import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Rules.Steps;
import dev.cardinal.internal.platform.Ledger;
import dev.cardinal.internal.values.Exact;
import dev.cardinal.internal.values.Moves;
import dev.cardinal.internal.values.Numbers;
import java.util.Arrays;

/** The four operations on exact, signed codes, forward and backward, under some rules. */
final class Arithmetic {
  /** The cost of a step that the rules forbid. */
  static final long FORBIDDEN = -1;

  /** The operators that the rules allow. */
  final Operator[] operators;

  final Exact exact;
  private final Steps steps;

  Arithmetic(Rules rules, Ledger ledger) {
    operators = Arrays.stream(Operator.values()).filter(rules::allows).toArray(Operator[]::new);
    steps = rules.steps();
    // A card may be a fraction even where a step may not, so steps are held to the rules here.
    exact = Exact.of(new Moves(rules.withSteps(Steps.ANY), true, true, true, true, false), ledger);
  }

  /** The cost of a step with this result, or {@link #FORBIDDEN}. */
  long costOfStep(long result) {
    int sign = exact.signum(result);
    long cost = (exact.isInteger(result) ? 0 : Price.FRACTION) + (sign < 0 ? Price.NEGATIVE : 0);
    return steps == Steps.ANY || (cost == 0 && (sign > 0 || steps == Steps.WHOLE))
        ? cost
        : FORBIDDEN;
  }

  /** The result, or NONE for a division by 0. */
  static long apply(Exact numbers, long a, Operator operator, long b) {
    if (operator.isAdditive()) {
      return operator == Operator.ADD ? numbers.sum(a, b) : numbers.difference(a, b);
    }
    if (operator == Operator.MULTIPLY) {
      return numbers.product(a, b);
    }
    return b == 0 ? Numbers.NONE : numbers.quotient(a, b);
  }

  /**
   * The one operand that makes a goal together with a known one. It is NONE where no value does,
   * and also where nearly every value does: 0 times anything, and 0 over anything.
   */
  static long missing(Exact numbers, long goal, Operator operator, long known, boolean knownLeft) {
    if (operator.isAdditive()) {
      if (operator == Operator.ADD) {
        return numbers.difference(goal, known);
      }
      return knownLeft ? numbers.difference(known, goal) : numbers.sum(goal, known);
    }
    if (known == 0) {
      return Numbers.NONE;
    }
    if (operator == Operator.MULTIPLY) {
      return numbers.quotient(goal, known);
    }
    return knownLeft ? apply(numbers, known, operator, goal) : numbers.product(goal, known);
  }

  /** False only if the result is surely no whole number. It saves reducing the fraction. */
  static boolean mayBeWhole(long a, Operator operator, long b) {
    if (!isCompact(a) || !isCompact(b)) {
      return true;
    }
    int under = (int) denominator(a);
    if (operator.isAdditive()) {
      return under == denominator(b);
    }
    int times = (int) (operator == Operator.MULTIPLY ? numerator(b) : denominator(b));
    int over = (int) (operator == Operator.MULTIPLY ? denominator(b) : numerator(b));
    return divides(under, times) && divides(over, (int) numerator(a));
  }

  private static boolean divides(int divisor, int value) {
    return divisor == 1 || (divisor != 0 && value % divisor == 0);
  }
}
