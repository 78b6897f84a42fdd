package dev.cardinal.internal.engine.whole;

import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Ledger;
import dev.cardinal.internal.values.SortedHand;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The whole values of every sub-hand met so far, in a tree with one edge for each card. No value
 * may overflow. Thread-safe: threads that race compute the same array.
 */
final class SubHands {
  private static final int BYTES_PER_NODE = 200;

  /**
   * The values of a sub-hand.
   *
   * @param sorted all of them, rising
   * @param small a bit for each of the smallest
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
  record Made(long[] sorted, long[] small) {}

  private static final class Branch {
    final Map<Long, Branch> children = new ConcurrentHashMap<>(2);
    volatile @Nullable Made values;
  }

  private final Branch root = new Branch();
  private final Queue<ValueSet> idleSets = new ArrayDeque<>();
  private final Rules rules;
  private final int largestSize;
  private final long largestCeiling;
  private final int smallWords;
  private final Ledger ledger;

  /** Sub-hands of {@code largestSize} cards keep only values up to {@code largestCeiling}. */
  SubHands(Rules rules, int largestSize, long largestCeiling, int smallWords, Ledger ledger) {
    this.smallWords = smallWords;
    this.rules = rules;
    this.largestSize = largestSize;
    this.largestCeiling = largestCeiling;
    this.ledger = ledger;
  }

  /** The sub-hands of one hand, by mask. */
  final class OfHand {
    private final SortedHand hand;
    private final @Nullable Branch[] nodes;

    OfHand(SortedHand hand) {
      this.hand = hand;
      this.nodes = new Branch[hand.all() + 1];
      nodes[0] = root;
    }

    Made values(int mask, Clock clock) {
      Branch node = node(mask);
      Made values = node.values;
      if (values == null) {
        long[] sorted = Integer.bitCount(mask) == 1 ? new long[] {card(mask)} : build(mask, clock);
        ledger.charge(BYTES_PER_NODE + 8L * (sorted.length + smallWords));
        long[] small = new long[smallWords];
        for (int i = 0; i < sorted.length && sorted[i] < 64L * smallWords; i++) {
          small[(int) sorted[i] >>> 6] |= 1L << sorted[i];
        }
        values = new Made(sorted, small);
        node.values = values;
      }
      return values;
    }

    private long card(int mask) {
      return hand.lowest(mask).value().longValueExact();
    }

    private Branch node(int mask) {
      Branch node = nodes[mask];
      if (node == null) {
        Map<Long, Branch> siblings = node(mask & (mask - 1)).children;
        node = siblings.get(card(mask));
        if (node == null) {
          node = siblings.computeIfAbsent(card(mask), unused -> new Branch());
        }
        nodes[mask] = node;
      }
      return node;
    }

    private long[] build(int mask, Clock clock) {
      ValueSet set = borrowSet();
      set.start(
          rules.steps() == Rules.Steps.POSITIVE ? 1 : 0,
          Integer.bitCount(mask) == largestSize ? largestCeiling : Long.MAX_VALUE);
      for (int part = hand.next(mask, mask); part != 0; part = hand.next(part, mask)) {
        int rest = hand.without(mask, part);
        if (SortedHand.rank(part) >= SortedHand.rank(rest)) {
          long[] values = values(part, clock).sorted;
          for (long a : values(rest, clock).sorted) {
            addResults(a, values, set);
            clock.spend(values.length);
          }
        }
      }
      long[] values = set.drain();
      giveBack(set);
      return values;
    }
  }

  private synchronized ValueSet borrowSet() {
    return idleSets.isEmpty() ? new ValueSet(ledger) : idleSets.remove();
  }

  private synchronized void giveBack(ValueSet set) {
    idleSets.add(set);
  }

  private void addResults(long a, long[] values, ValueSet set) {
    boolean add = rules.allows(Operator.ADD);
    boolean subtract = rules.allows(Operator.SUBTRACT);
    boolean multiply = rules.allows(Operator.MULTIPLY);
    boolean divide = rules.allows(Operator.DIVIDE);
    for (long b : values) {
      if (add) {
        set.add(a + b);
      }
      if (subtract) {
        set.add(Math.abs(a - b));
      }
      if (multiply) {
        set.add(a * b);
      }
      long high = b > a ? b : a;
      long low = a + b - high;
      if (divide && high > 0 && (low == 0 || high % low == 0)) {
        set.add(low == 0 ? 0 : high / low);
      }
    }
  }
}
