package dev.cardinal.arithmetic;

import java.util.List;

/**
 * One line of working under any rules. It succeeds {@link Step}.
 *
 * @param op one of {@code + - * / ^} with two operands, or {@code sqrt} or {@code !} with one
 * @param operands the values that it works on
 * @param result what that makes
 */
public record Work(String op, List<Rational> operands, Rational result) {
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
