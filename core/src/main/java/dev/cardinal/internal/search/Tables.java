package dev.cardinal.internal.search;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Ledger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The table of each sub-hand, built on first use. For cards alone it holds the values that they
 * make. With the target it holds the goals: the values from which those cards make the target.
 *
 * <p>Thread-safe. Threads that race build equal tables, which is cheaper than waiting.
 */
public final class Tables {
  private final Hand hand;
  private final Numbers numbers;
  private final Ledger ledger;
  private final Tables cardsAlone;
  private final long target;
  private final AtomicReferenceArray<@Nullable Table> built;

  /** The tables of cards alone, which serve any number of targets. */
  public Tables(Hand hand, Numbers numbers, Ledger ledger) {
    this(hand, numbers, ledger, null, Numbers.NONE);
  }

  private Tables(
      Hand hand, Numbers numbers, Ledger ledger, @Nullable Tables cardsAlone, long target) {
    ledger.charge(8L << hand.size());
    this.hand = hand;
    this.numbers = numbers;
    this.ledger = ledger;
    this.cardsAlone = cardsAlone == null ? this : cardsAlone;
    this.target = target;
    this.built = new AtomicReferenceArray<>(1 << hand.size());
  }

  /** These tables together with the goals of a target, which are charged to their own ledger. */
  Tables toward(Rational target, Ledger goalLedger) {
    return new Tables(hand, numbers, goalLedger, this, encode(target));
  }

  Hand hand() {
    return hand;
  }

  Numbers numbers() {
    return numbers;
  }

  Ledger ledger() {
    return ledger;
  }

  long encode(Rational value) {
    return numbers.encode(numbers.moves.stored(value));
  }

  boolean hasTarget(int mask) {
    return mask >= hand.targetBit();
  }

  public Table get(int mask, Clock clock) {
    Tables owner = hasTarget(mask) ? this : cardsAlone;
    Table table = owner.built.getAcquire(mask & hand.all());
    return table != null ? table : owner.buildAndKeep(mask, clock);
  }

  private Table buildAndKeep(int mask, Clock clock) {
    Table table = build(mask, clock);
    Table other = built.compareAndExchange(mask & hand.all(), null, table);
    if (other == null) {
      return table;
    }
    table.discard();
    return other;
  }

  /** Builds a table without keeping it. */
  Table build(int mask, Clock clock) {
    if (Integer.bitCount(mask) == 1) {
      return Table.of(hasTarget(mask) ? target : encode(hand.lowest(mask).value()), ledger, clock);
    }
    Table table = new Table(expectedSize(Integer.bitCount(mask)), ledger);
    for (int part = hand.next(mask, mask); part != 0; part = hand.next(part, mask)) {
      int rest = hand.without(mask, part);
      if (part >= rest) {
        numbers.combine(get(part, clock), get(rest, clock), hasTarget(part), table, clock);
      }
    }
    return table;
  }

  /** Room for the values of so many unrelated cards, so that most tables never grow. */
  private long expectedSize(int cards) {
    boolean fractions = numbers instanceof Residues;
    return switch (cards) {
      case 2 -> fractions ? 8 : 4;
      case 3 -> fractions ? 64 : 32;
      case 4 -> fractions ? 1024 : 256;
      default -> 1024;
    };
  }
}
