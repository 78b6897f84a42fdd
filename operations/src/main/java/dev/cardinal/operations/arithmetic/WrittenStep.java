package dev.cardinal.operations.arithmetic;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.declare.Is;
import dev.cardinal.operations.schema.Shape;
import java.util.List;

/** One step of a solution, as a reply holds it. */
public record WrittenStep(
    @Is("the first operand") Rational left,
    @Is("the operator") String op,
    @Is("the second operand") Rational right,
    @Is("what they make") Rational result) {

  static WrittenStep of(Step step) {
    String op = String.valueOf(step.operator().symbol());
    return new WrittenStep(step.left(), op, step.right(), step.result());
  }

  static List<WrittenStep> working(Expression expression) {
    return Shape.each(expression.steps(), WrittenStep::of);
  }
}
