package dev.cardinal.internal.distinct;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Ledger;
import dev.cardinal.internal.search.Folding;
import dev.cardinal.internal.search.FourCards;
import dev.cardinal.internal.search.Hand;
import dev.cardinal.internal.search.Moves;
import dev.cardinal.internal.search.Term;
import dev.cardinal.internal.search.Writing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects one solution of each distinct kind, up to a limit, those with fewer cards first. */
public final class Kinds {
  private record Listed(int index, int cards, int negatives) {}

  private static final int BYTES_PER_SOLUTION = 600;

  private final int limit;
  private final Map<Form, Listed> listed = new HashMap<>();
  private final List<Expression> solutions = new ArrayList<>();
  private boolean overflowed;

  public Kinds(int limit) {
    this.limit = limit;
  }

  /** What has been found so far, also after a search was stopped. */
  public List<Expression> solutions() {
    return solutions;
  }

  /** Lists a solution unless its kind is listed, and says whether the limit has been passed. */
  public boolean add(Expression solution) {
    Form core = Form.coreOf(solution);
    if (!listed.containsKey(core) && hasRoom()) {
      listed.put(core, new Listed(solutions.size(), 0, 0));
      solutions.add(solution);
    }
    return overflowed;
  }

  /** Lists the solutions of a puzzle that {@link FourCards} serves; true if all kinds fit. */
  public boolean addAllOfFour(int[] cards, long target) {
    FourCards.each(cards, target, this::add);
    return !overflowed;
  }

  /** Lists the solutions of any puzzle; true if all kinds fit. */
  public boolean addAll(int[] cards, long target, Rules rules, Clock clock) {
    List<Term> terms = Term.ofCards(cards);
    Hand hand = new Hand(terms);
    if (cards.length > Folding.MOST_CARDS_UNFOLDED && limit <= Limits.SOLUTIONS) {
      sample(terms, target, rules, clock);
    }
    // A unary minus would hide the solutions that reach a negative target without one.
    if (Moves.negates(rules) && (target < 0 || !rules.operators().startsWith("+-"))) {
      search(hand, Moves.of(rules.withUnaryMinus(false), terms, target < 0), target, clock);
    }
    search(hand, Moves.of(rules, terms, target < 0), target, clock);
    return !overflowed;
  }

  /** A large hand mostly has far more kinds than the limit, and folding finds those soonest. */
  private void sample(List<Term> terms, long target, Rules rules, Clock clock) {
    for (int seed = 1; !overflowed && seed <= 2 * solutions.size() + 10; seed++) {
      Expression found = Folding.find(terms, Rational.of(target), rules, seed, clock);
      if (found == null) {
        return;
      }
      add(found);
    }
  }

  /** Many ways share a kind, so lists that were cut short may have to be made again, longer. */
  private void search(Hand hand, Moves moves, long target, Clock clock) {
    boolean truncated = true;
    for (long most = 4L * limit; truncated && !overflowed; most *= 8) {
      try (Ledger ledger = clock.openLedger()) {
        Ways ways = new Ways(hand, moves, (int) Math.min(most, Integer.MAX_VALUE), ledger, clock);
        Rational value = moves.stored(Rational.of(target));
        int fewest = moves.rules().use() == Rules.Use.ALL ? hand.size() : 1;
        for (int size = fewest; size <= hand.size(); size++) {
          int count = size;
          for (int cards = hand.all(); cards != 0; cards = hand.next(cards, hand.all())) {
            if (!overflowed && Integer.bitCount(cards) == size) {
              ways.each(cards, value, way -> add(way, count, target, moves, ledger));
            }
          }
        }
        truncated = ways.isTruncated();
      }
    }
  }

  private boolean add(Way way, int cards, long target, Moves moves, Ledger ledger) {
    Form core = way.form().core();
    Listed before = listed.get(core);
    if (before == null && hasRoom()) {
      ledger.charge(BYTES_PER_SOLUTION);
      listed.put(core, new Listed(solutions.size(), cards, way.negatives()));
      solutions.add(write(way, target, moves.rules()));
    } else if (before != null
        && !moves.signless()
        && before.cards == cards
        && way.negatives() < before.negatives) {
      listed.put(core, new Listed(before.index, cards, way.negatives()));
      solutions.set(before.index, write(way, target, moves.rules()));
    }
    return overflowed;
  }

  private static Expression write(Way way, long target, Rules rules) {
    Expression written = way.write(rules);
    return way.value().signum() == Long.signum(target) ? written : Writing.negate(written, rules);
  }

  private boolean hasRoom() {
    overflowed |= solutions.size() == limit;
    return !overflowed;
  }
}
