package dev.cardinal.arithmetic;

import java.util.List;

/**
 * One line of working under any rules. It succeeds {@link Step}.
 *
 * @param op one of {@code + - * / ^} with two operands, or {@code sqrt} or {@code !} with one
 * @param operands the values that it works on
 * @param result what that makes
 * @param written each operand as text: its value, or a numeral with a point such as {@code .4}
 */
public record Work(String op, List<Rational> operands, Rational result, List<String> written) {
  /** A line whose operands are written as their values. */
  public Work(String op, List<Rational> operands, Rational result) {
    this(op, operands, result, operands.stream().map(Rational::toString).toList());
  }

  /** The same line as a step. */
  public static Work of(Step step) {
    return new Work(
        String.valueOf(step.operator().symbol()),
        List.of(step.left(), step.right()),
        step.result());
  }

  /** The line as {@code 2^3 = 8}, which the checker reads back as a written step. */
  @Override
  public String toString() {
    return StepStyle.PLAIN.line(this);
  }
}
