package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.internal.effort.Paths;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.search.HandSearch;
import dev.cardinal.internal.search.Term;
import dev.cardinal.internal.search.Writing;
import dev.cardinal.solving.Reason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    // The search sees each piece as a card that holds its index, and so cannot regroup its inside.
    List<Term> terms = new ArrayList<>();
    for (Expression piece : pieces) {
      terms.add(new Term(new Expression.Card(terms.size()), piece.value()));
    }
    Expression outline;
    try {
      outline = outline(terms, target, rules, Clock.start(budget));
    } catch (Stopped stopped) {
      return new Hint(null, null, List.of(), Reason.valueOf(stopped.limit().name()));
    }
    if (outline == null) {
      return new Hint(null, null, List.of(), null);
    }
    List<Step> steps = new ArrayList<>();
    Expression solution = fill(outline, pieces, rules, steps);
    var hints = Nudges.of(steps, target, position.isWon());
    return new Hint(solution, steps.isEmpty() ? null : steps.get(0), hints, null);
  }

  private static @Nullable Expression outline(
      List<Term> terms, Rational target, Rules rules, Clock clock) {
    if (terms.size() <= Paths.MOST_CARDS) {
      Paths paths = Paths.of(terms, target, rules, clock);
      return paths == null ? null : paths.easiest();
    }
    try (HandSearch search = new HandSearch(terms, rules, clock)) {
      return search.find(target, clock);
    }
  }

  /** Puts the pieces into an outline, and lists the steps that are still to be taken. */
  private static Expression fill(
      Expression outline, List<Expression> pieces, Rules rules, List<Step> steps) {
    if (outline instanceof Expression.Binary binary) {
      Expression left = fill(binary.left(), pieces, rules, steps);
      Expression right = fill(binary.right(), pieces, rules, steps);
      Operator operator = binary.operator();
      steps.add(
          new Step(
              left.value(), operator, right.value(), operator.apply(left.value(), right.value())));
      return new Expression.Binary(left, operator, right);
    }
    return outline instanceof Expression.Negation negation
        ? Writing.negate(fill(negation.operand(), pieces, rules, steps), rules)
        : pieces.get(((Expression.Card) outline).number());
  }
}
