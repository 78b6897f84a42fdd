package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.internal.engine.Dispatcher;
import dev.cardinal.internal.model.Problem;
import dev.cardinal.internal.model.Tree;
import dev.cardinal.internal.model.Writing;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import java.util.ArrayList;
import java.util.List;

/** Helps a player along the easiest way from where they stand. Immutable and thread-safe. */
public final class Hints {
  private final Budget budget;

  private Hints(Budget budget) {
    this.budget = budget;
  }

  /** Hints with the {@linkplain Budget#standard standard budget}. */
  public static Hints create() {
    return new Hints(Budget.standard());
  }

  /** Hints that give each position this budget. */
  public Hints withBudget(Budget budget) {
    return new Hints(budget);
  }

  /** Finds the way on, or proves that the position is a dead end. */
  public Hint hint(Position position) {
    List<Expression> pieces = position.pieces();
    Rules rules = position.puzzle().rules();
    Rational target = Rational.of(position.puzzle().target());
    // The search sees each piece as a card, and so cannot regroup its inside.
    Problem problem = Problem.of(pieces.stream().map(Expression::value).toList(), target, rules);
    Dispatcher.Easiest outline;
    try {
      outline = Dispatcher.easiest(problem, null, Clock.start(budget));
    } catch (Stopped stopped) {
      return new Hint(null, null, List.of(), stopped.reason());
    }
    if (outline == null) {
      return new Hint(null, null, List.of(), null);
    }
    List<Step> steps = new ArrayList<>();
    Expression solution = fill(outline.solution(), problem, pieces, steps).view();
    var hints = Nudges.of(steps, target, position.isWon());
    return new Hint(solution, steps.isEmpty() ? null : steps.get(0), hints, null);
  }

  /** Puts the pieces into an outline, and lists the steps that are still to be taken. */
  private static Tree fill(
      Tree outline, Problem problem, List<Expression> pieces, List<Step> steps) {
    if (outline.op() == null) {
      return Tree.of(pieces.get(problem.cards().indexOf(outline)));
    }
    Tree left = fill(outline.left(), problem, pieces, steps);
    Operator operator = outline.operator();
    if (operator == null) {
      return Writing.negate(left, problem.rules());
    }
    Tree right = fill(outline.right(), problem, pieces, steps);
    steps.add(new Step(left.value(), operator, right.value(), outline.value()));
    return Tree.of(left, operator, right);
  }
}
