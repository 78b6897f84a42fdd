package dev.cardinal.internal.search;

import static dev.cardinal.internal.search.Folding.MOST_CARDS_UNFOLDED;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Ledger;
import dev.cardinal.internal.platform.Stopped;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides targets for one hand, keeping the tables of its cards from one target to the next. It
 * chooses the arithmetic, and stands behind both answers: a solution has been evaluated exactly,
 * and "none" follows a search that can have missed nothing. Thread-safe.
 */
public final class HandSearch implements AutoCloseable {

  private final List<Term> terms;
  private final Hand hand;
  private final Rules rules;
  private final Ledger ledger;

  /** By the sign of the target and the kind of arithmetic; see {@link #tables}. */
  private final @Nullable Tables[] tables = new Tables[4];

  private final Function<Moves, Residues> residues;
  private final AtomicInteger collisions = new AtomicInteger();

  public HandSearch(List<Term> terms, Rules rules, Clock clock) {
    this(terms, rules, clock, Residues::new);
  }

  HandSearch(List<Term> terms, Rules rules, Clock clock, Function<Moves, Residues> residues) {
    this.residues = residues;
    this.terms = terms;
    this.hand = new Hand(terms);
    this.rules = rules;
    this.ledger = clock.openLedger();
  }

  /** How many searches in residues had to be done again exactly. */
  int collisions() {
    return collisions.get();
  }

  int size() {
    return hand.size();
  }

  /**
   * A solution, or null if there is provably none.
   *
   * @throws Stopped if the budget runs out first
   */
  public @Nullable Expression find(Rational target, Clock clock) {
    if (hand.size() <= MOST_CARDS_UNFOLDED) {
      return findUnfolded(target, clock);
    }
    if (isOutOfReach(target)) {
      return null;
    }
    Expression solution = Folding.find(terms, target, rules, 0, clock);
    return solution != null ? solution : findUnfolded(target, clock);
  }

  /** Whether {@link #find} would find a solution. */
  public boolean reaches(Rational target, Clock clock) {
    return (hand.size() <= MOST_CARDS_UNFOLDED ? findAny(target, clock) : find(target, clock))
        != null;
  }

  /**
   * As {@link #find}, by the full search. Its solution has no negative step that can be avoided.
   */
  @Nullable Expression findUnfolded(Rational target, Clock clock) {
    Expression solution = findAny(target, clock);
    if (solution == null || !goesNegative(solution, target)) {
      return solution;
    }
    Moves plain = Moves.of(rules.withUnaryMinus(false), terms, true);
    try (Ledger own = clock.openLedger()) {
      Tables positive = new Tables(hand, Exact.withoutNegatives(plain, target, own), own);
      int cards = Math.min(solution.steps().size() + 1, hand.size());
      Expression better = search(positive, target, cards, clock);
      return better == null ? solution : better;
    } catch (Stopped e) {
      return solution;
    }
  }

  private @Nullable Expression findAny(Rational target, Clock clock) {
    if (rules.steps() != Rules.Steps.ANY) {
      return search(tables(target, true), target, hand.size(), clock);
    }
    Tables fast = tables(target, false);
    BigInteger prime = ((Residues) fast.numbers()).modulus();
    if (fitsBelow(prime, target)) {
      try {
        Expression solution = search(fast, target, hand.size(), clock);
        if (solution != null || !new ZeroAudit(prime).findsFalseZero(this, hand, target, clock)) {
          return solution;
        }
      } catch (Witness.Collision e) {
        // The exact search below settles it.
      }
      collisions.incrementAndGet();
    }
    return search(tables(target, true), target, hand.size(), clock);
  }

  /** Whether the target is larger than anything that these cards could make. */
  boolean isOutOfReach(Rational target) {
    BigInteger bound = BigInteger.ONE;
    for (Term term : terms) {
      bound = bound.multiply(Term.height(term.value()));
    }
    return Term.height(target).compareTo(bound) > 0;
  }

  private boolean fitsBelow(BigInteger prime, Rational target) {
    boolean fits = Term.height(target).compareTo(prime) < 0;
    for (Term term : terms) {
      fits &= Term.height(term.value()).compareTo(prime) < 0;
    }
    return fits;
  }

  /** The tables of the cards alone that serve targets of this one's sign. */
  synchronized Tables tables(Rational target, boolean exact) {
    boolean negative = target.signum() < 0 && !Moves.negates(rules);
    int index = (negative ? 2 : 0) + (exact ? 1 : 0);
    Tables chosen = tables[index];
    if (chosen == null) {
      Moves moves = Moves.of(rules, terms, negative);
      chosen = new Tables(hand, exact ? Exact.of(moves, ledger) : residues.apply(moves), ledger);
      tables[index] = chosen;
    }
    return chosen;
  }

  /** Searches the sub-hands that the rules allow, up to a size, smallest first. */
  private @Nullable Expression search(Tables values, Rational target, int most, Clock clock) {
    int fewest = rules.use() == Rules.Use.ALL ? hand.size() : 1;
    int largest = rules.steps().allows(target) ? most : 1;
    try (Ledger goalLedger = clock.openLedger()) {
      Tables goals = values.toward(target, goalLedger);
      for (int size = fewest; size <= largest; size++) {
        int last = size == hand.size() ? hand.all() : 1;
        for (int cards = hand.all(); cards >= last; cards = hand.next(cards, hand.all())) {
          Term made = Integer.bitCount(cards) == size ? make(goals, cards, clock) : null;
          if (made != null) {
            return confirmed(made, target, goals);
          }
        }
      }
      return null;
    }
  }

  private @Nullable Term make(Tables goals, int cards, Clock clock) {
    if (Integer.bitCount(cards) > 1) {
      Centre centre = Centre.find(goals, cards, clock);
      return centre == null ? null : new Witness(goals, clock).of(centre);
    }
    long value = goals.get(cards, clock).get(0);
    return goals.get(hand.targetBit(), clock).contains(value)
        ? new Witness(goals, clock).make(cards, value)
        : null;
  }

  private Expression confirmed(Term made, Rational target, Tables goals) {
    if (made.value().equals(target)) {
      return made.expression();
    }
    if (made.value().equals(goals.numbers().moves.stored(target))) {
      return Writing.negate(made.expression(), rules);
    }
    throw new Witness.Collision();
  }

  /** Whether anything is negative on the way, apart from a last step to a negative target. */
  private boolean goesNegative(Expression solution, Rational target) {
    if (rules.steps() != Rules.Steps.ANY
        || (target.signum() >= 0 && rules.operators().startsWith("+-"))) {
      return false;
    }
    for (Step step : solution.steps()) {
      if (step.left().signum() < 0 || step.right().signum() < 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {
    ledger.close();
  }
}
