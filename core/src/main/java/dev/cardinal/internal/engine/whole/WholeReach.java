package dev.cardinal.internal.engine.whole;

import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.internal.model.Problem;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Ledger;
import dev.cardinal.internal.values.Marks;
import dev.cardinal.internal.values.SortedHand;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Marks the targets of a hand under whole steps. The values of each sub-hand are a sorted array,
 * shared with every other hand that holds those cards, and the last operation visits only the
 * stretch of it that can land in the range. Thread-safe.
 */
public final class WholeReach implements AutoCloseable {
  private static final int MOST_CARDS = 8;

  /** Up to this target, values are dense enough to be worth a bit each. */
  private static final int MOST_SMALL = 4096;

  /** By the number of cards: the targets from which this beats a search for each. */
  private static final int[] TARGETS_FROM = {0, 0, 1, 1, 1, 1, 8, 32, 256};

  private final Rules rules;
  private final long from;
  private final long to;
  private final boolean add;
  private final boolean subtract;
  private final boolean multiply;
  private final boolean divide;
  private final Ledger ledger;
  private final SubHands subHands;

  public WholeReach(Rules rules, Targets targets, int[] largest, Ledger ledger) {
    this.rules = rules;
    this.from = Math.max(0, targets.from());
    this.to = targets.to();
    this.add = rules.allows(Operator.ADD);
    this.subtract = rules.allows(Operator.SUBTRACT);
    this.multiply = rules.allows(Operator.MULTIPLY);
    this.divide = rules.allows(Operator.DIVIDE);
    this.ledger = ledger;
    // All cards but one meet only that one, so their value is useless past this.
    long card = Math.max(1, Arrays.stream(largest).max().orElseThrow());
    int smallWords = to < MOST_SMALL ? (int) (2 * to / 64 + 1) : 0;
    this.subHands = new SubHands(rules, largest.length - 1, (to + 1) * card, smallWords, ledger);
  }

  /** Whether the steps are whole, and no value, even times a target, can overflow. */
  public static boolean suits(Rules rules, Targets targets, int[] largest) {
    if (rules.steps() == Rules.Steps.ANY
        || largest.length < 2
        || largest.length > MOST_CARDS
        || targets.to() < 1
        || targets.count() < TARGETS_FROM[largest.length]) {
      return false;
    }
    BigInteger bound = BigInteger.valueOf(targets.to() + 1);
    for (int card : largest) {
      bound = bound.multiply(BigInteger.valueOf(card + 1L));
    }
    return bound.bitLength() < Long.SIZE - 1;
  }

  public void mark(Problem problem, Marks marks, Clock clock) {
    SortedHand hand = new SortedHand(problem.cards());
    SubHands.OfHand view = subHands.new OfHand(hand);
    int all = hand.all();
    boolean some = rules.use() == Rules.Use.SOME;
    try {
      for (int part = hand.next(all, all); part != 0; part = hand.next(part, all)) {
        int rest = hand.without(all, part);
        SubHands.Made values = view.values(part, clock);
        if (SortedHand.rank(part) >= SortedHand.rank(rest)) {
          for (long a : view.values(rest, clock).sorted()) {
            markResults(a, values, marks);
            clock.spend(1 + values.sorted().length / 8);
          }
        }
        if (some) {
          markShifted(values, 0, marks);
        }
      }
    } finally {
      // Shifting marks every difference, whatever its sign. A card 0 by itself is no step.
      boolean zero =
          rules.steps() == Rules.Steps.WHOLE || (some && hand.lowest(all).value().signum() == 0);
      marks.unmarkBelow(zero ? 0 : 1);
    }
  }

  /** Marks each result of {@code a} with one of the values. */
  private void markResults(long a, SubHands.Made values, Marks marks) {
    long[] sorted = values.sorted();
    if (add && a <= to) {
      markShifted(values, a, marks);
    }
    if (subtract) {
      markShifted(values, -a, marks);
      for (int i = firstFrom(sorted, a - to); i < sorted.length && sorted[i] <= a - from; i++) {
        marks.mark(a - sorted[i]);
      }
    }
    if (a == 0) {
      if (sorted.length > 0 && (multiply || (divide && sorted[sorted.length - 1] > 0))) {
        marks.mark(0);
      }
      return;
    }
    if (multiply) {
      for (int i = 0; i < sorted.length && a * sorted[i] <= to; i++) {
        marks.mark(a * sorted[i]);
      }
    }
    if (divide) {
      markQuotients(a, sorted, marks);
    }
  }

  /** Marks each value plus a shift: by whole words, if the small values are all that can count. */
  private void markShifted(SubHands.Made values, long shift, Marks marks) {
    if (to - shift < 64L * values.small().length && shift < MOST_SMALL) {
      marks.markShifted(values.small(), shift);
      return;
    }
    long[] sorted = values.sorted();
    for (int i = firstFrom(sorted, from - shift);
        i < sorted.length && sorted[i] + shift <= to;
        i++) {
      marks.mark(sorted[i] + shift);
    }
  }

  private void markQuotients(long a, long[] values, Marks marks) {
    for (int i = 0; i < values.length && values[i] * Math.max(from, 1) <= a; i++) {
      if (values[i] > 0 && a % values[i] == 0) {
        marks.mark(a / values[i]);
      }
    }
    if (values.length == 0 || values[values.length - 1] < a * from) {
      return;
    }
    // Times the inverse of a's odd part modulo 2^64, and rotated by its twos, a multiple of a gives
    // the quotient. Any other value gives more than 2^64 / a, which is outside the range.
    int twos = Long.numberOfTrailingZeros(a);
    long inverse = inverseOfOdd(a >>> twos);
    for (int i = firstFrom(values, a * from); i < values.length && values[i] <= a * to; i++) {
      marks.mark(Long.rotateRight(values[i] * inverse, twos));
    }
  }

  /** Newton's method: the first guess has five bits right, and each round doubles them. */
  private static long inverseOfOdd(long odd) {
    long inverse = 3 * odd ^ 2;
    for (int round = 0; round < 4; round++) {
      inverse *= 2 - odd * inverse;
    }
    return inverse;
  }

  /** The index of the first value that is at least {@code least}. */
  private static int firstFrom(long[] values, long least) {
    if (values.length == 0 || least <= values[0]) {
      return 0;
    }
    int index = 0;
    for (int length = values.length; length > 1; length -= length / 2) {
      index += (int) ((values[index + length / 2 - 1] - least) >> 63) & length / 2;
    }
    return values[index] < least ? index + 1 : index;
  }

  @Override
  public void close() {
    ledger.close();
  }
}
