package dev.cardinal.operations.arithmetic;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Term;
import dev.cardinal.arithmetic.Work;
import dev.cardinal.declare.Is;
import dev.cardinal.operations.schema.Shape;
import java.util.List;

/** One step of a solution, as a reply holds it. */
public record WrittenStep(
    @Is("the first operand") Rational left,
    @Is("the operator: one of + - * / ^, or sqrt or !") String op,
    @Is("the second operand; empty after sqrt and !") Second right,
    @Is("what they make") Rational result) {

  /** The operands of a step, written as the second of them, or as nothing if there is one. */
  public record Second(List<Rational> operands) {
    @Override
    public String toString() {
      return operands.size() > 1 ? operands.get(1).toString() : "";
    }
  }

  static WrittenStep of(Work work) {
    return new WrittenStep(
        work.operands().get(0), work.op(), new Second(work.operands()), work.result());
  }

  static List<WrittenStep> working(Term term) {
    return Shape.each(term.working(), WrittenStep::of);
  }

  /** The same step as a line of working. */
  public Work work() {
    return new Work(op, right.operands, result);
  }
}
