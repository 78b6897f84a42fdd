package dev.cardinal.solving;

import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.engine.Dispatcher;
import dev.cardinal.internal.engine.Reaching;
import dev.cardinal.internal.model.Problem;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.platform.Workers;
import dev.cardinal.internal.values.Marks;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Takes one census: hands are decided in batches on all threads, and counted in order. */
final class CensusTaker {
  private record Decided(Census.Entry entry, BigInteger solvableDeals) {}

  /** Batches grow until they take this long, which keeps both threads and progress moving. */
  private static final long BATCH_NANOS = 50_000_000;

  private static final int MOST_BATCH_HANDS = 1 << 13;
  private static final int MOST_BATCH_PUZZLES = 1 << 26;

  /** Each thread gets about this many stretches of a batch. Neighbours share most sub-hands. */
  private static final int STRETCHES = 32;

  private final PuzzleSet puzzles;
  private final Rules rules;

  /** For a fraction, a range of one target that is never marked. */
  private final Targets targets;

  private final CensusOptions options;
  private final Clock clock;
  private final long total;
  private final Hands hands;
  private Reaching reaching;

  private long counted;
  private long solvable;
  private long reachingAll;
  private long distinct;
  private BigInteger solvableDeals = BigInteger.ZERO;

  CensusTaker(PuzzleSet puzzles, CensusOptions options, Clock clock) {
    this.puzzles = puzzles;
    this.rules = puzzles.rules();
    this.targets = puzzles.hasWholeTargets() ? puzzles.targets() : new Targets(0, 0);
    this.options = options;
    this.clock = clock;
    BigInteger count = puzzles.hands();
    if (count.compareTo(BigInteger.valueOf(Limits.CENSUS_HANDS)) > 0) {
      throw CardinalException.overLimit(
          "this deck deals "
              + count
              + " different hands, and a census takes at most "
              + Limits.CENSUS_HANDS
              + "; use a smaller deck or size");
    }
    this.total = count.longValueExact();
    this.hands = new Hands(puzzles.deck(), puzzles.size(), rules.order() == Rules.Order.FIXED);
    this.reaching = new Reaching(problem(hands.largest()), targets, clock);
  }

  Census take() {
    try {
      int most = Math.min(MOST_BATCH_HANDS, MOST_BATCH_PUZZLES / targets.count());
      int size = clock.threads();
      while (hands.hasNext()) {
        long start = System.nanoTime();
        List<int[]> batch = new ArrayList<>();
        while (batch.size() < size && hands.hasNext()) {
          batch.add(hands.next());
        }
        work(batch);
        size = System.nanoTime() - start < BATCH_NANOS ? Math.min(4 * size, most) : size;
      }
    } catch (Stopped stopped) {
      throw stopped.ending(
          "the census", " after " + counted + " of " + total + " hands", "0 for no limit");
    } finally {
      reaching.close();
    }
    BigInteger deals = hands.allDeals().multiply(BigInteger.valueOf(targets.count()));
    return new Census(
        total,
        total * targets.count(),
        solvable,
        reachingAll,
        Rational.of(solvableDeals, deals),
        options.distinct() ? OptionalLong.of(distinct) : OptionalLong.empty());
  }

  /** When memory runs short, drops the shared tables and goes on in smaller batches. */
  private void work(List<int[]> batch) {
    Decided[] decided;
    try {
      decided = decide(batch);
    } catch (Stopped stopped) {
      if (stopped.reason() != Reason.MEMORY) {
        throw stopped;
      }
      reaching.close();
      reaching = new Reaching(problem(hands.largest()), targets, clock);
      if (batch.size() > 1) {
        work(batch.subList(0, batch.size() / 2));
        work(batch.subList(batch.size() / 2, batch.size()));
        return;
      }
      decided = decide(batch);
    }
    for (Decided one : decided) {
      count(one);
    }
  }

  private Decided[] decide(List<int[]> batch) {
    Decided[] decided = new Decided[batch.size()];
    int stretches = Math.min(batch.size(), STRETCHES * clock.threads());
    Workers.each(
        stretches,
        clock,
        (stretch, own) -> {
          int end = (stretch + 1) * batch.size() / stretches;
          for (int i = stretch * batch.size() / stretches; i < end; i++) {
            decided[i] = decide(batch.get(i), own);
          }
        });
    return decided;
  }

  private Decided decide(int[] cards, Clock own) {
    own.spend(16 + targets.count() / 16);
    Problem hand = problem(cards);
    Reach reach = reach(hand, own);
    OptionalLong kinds =
        options.distinct() ? OptionalLong.of(countKinds(hand, reach, own)) : OptionalLong.empty();
    return new Decided(
        new Census.Entry(hand, reach, kinds),
        hands.deals(cards).multiply(BigInteger.valueOf(reach.count())));
  }

  private Reach reach(Problem hand, Clock own) {
    if (!puzzles.hasWholeTargets()) {
      return new Reach(reaching.makes(hand, own) ? List.of(hand.target()) : List.of(), false, null);
    }
    Marks marks = new Marks(targets);
    reaching.mark(hand, marks, own);
    return new Reach(targets, marks.toBits(), null);
  }

  private Problem problem(int[] slots) {
    return puzzles.deck().hasWholeCards() && puzzles.hasWholeTargets()
        ? Problem.of(slots, targets.from(), rules)
        : Problem.of(puzzles.puzzle(slots, 0));
  }

  private long countKinds(Problem hand, Reach reach, Clock own) {
    long count = 0;
    for (Rational target : reach.values()) {
      own.spend(64);
      count +=
          Dispatcher.count(
              target.isInteger() ? hand.withTarget(target.longValueExact()) : hand, own);
    }
    return count;
  }

  private void count(Decided one) {
    int reached = one.entry.reach().count();
    counted++;
    solvable += reached;
    reachingAll += reached == targets.count() ? 1 : 0;
    distinct += one.entry.distinctSolutions().orElse(0);
    solvableDeals = solvableDeals.add(one.solvableDeals);
    options.listener().accept(one.entry);
    clock.spend(4);
  }
}
