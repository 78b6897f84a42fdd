package dev.cardinal.arithmetic;

/**
 * One line of working, such as {@code 8 / 3 = 8/3}.
 *
 * @param left the first operand
 * @param operator what is done to the operands
 * @param right the second operand
 * @param result what that makes
 */
public record Step(Rational left, Operator operator, Rational right, Rational result) {
  /** The step as {@code 3 - 8/3 = 1/3}, which the checker reads back as a written step. */
  @Override
  public String toString() {
    return StepStyle.PLAIN.line(this);
  }
}
