package dev.cardinal.operations.arithmetic;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Term;
import dev.cardinal.arithmetic.Work;
import dev.cardinal.declare.Is;
import dev.cardinal.operations.schema.Shape;
import java.util.List;

/** One step of a solution, as a reply holds it. */
public record WrittenStep(
    @Is("the first operand") Written left,
    @Is("the operator: one of + - * / ^, or sqrt or !") String op,
    @Is("the second operand; empty after sqrt and !") Written right,
    @Is("what they make") Rational result) {

  /** One operand of a line of working, as it is written there, or nothing if it has none. */
  public record Written(Work work, int index) {
    @Override
    public String toString() {
      return index < work.written().size() ? work.written().get(index) : "";
    }
  }

  static WrittenStep of(Work work) {
    return new WrittenStep(new Written(work, 0), work.op(), new Written(work, 1), work.result());
  }

  static List<WrittenStep> working(Term term) {
    return Shape.each(term.working(), WrittenStep::of);
  }

  /** The same step as a line of working. */
  public Work work() {
    return left.work;
  }
}
