package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.sets.Dealer;
import dev.cardinal.internal.sets.Scale;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rates the first solvable puzzles of a set in one fixed order. It ends by counted work and never
 * by time, so it is the same on every machine. A budget can end the job, but cannot shorten this.
 */
final class Sample {
  private static final long SEED = 0x5ca1e;

  /** A set of so many puzzles, solvable or not, is rated whole unless that is too much work. */
  private static final int SMALL_SET = 2_000;

  /** The solvable puzzles to rate in a larger set: plenty if they are cheap, or else enough. */
  private static final int PLENTY = 600;

  private static final int ENOUGH = 200;
  private static final int CHEAP_WORK = 100_000;
  private static final int MOST_WORK = 400_000;

  /** Fewer than so many say nothing of a set that has more. */
  private static final int FEWEST = 8;

  private static final int WORK_PER_POLL = 64;
  private static final int MOST_POLLS_FOR_ONE = 400;

  private final Budget budget;
  private final Clock clock;
  private final List<Long> places = new ArrayList<>();
  private long work;
  private int polls;

  private Sample(Budget budget, Clock clock) {
    this.budget = budget;
    this.clock = clock;
  }

  /**
   * The scale of a set, or null if too few solvable puzzles are within reach.
   *
   * @throws Stopped if the budget runs out
   */
  static @Nullable Scale scaleOf(PuzzleSet set, Budget budget, Clock clock) {
    Dealer dealer = new Dealer(set, SEED);
    long total = dealer.total().min(BigInteger.valueOf(MOST_WORK + 1)).longValueExact();
    Sample sample = new Sample(budget, clock);
    long at = 0;
    while (at < total && sample.work < MOST_WORK && (total <= SMALL_SET || !sample.suffices())) {
      sample.rate(dealer.at(at++));
    }
    return sample.places.size() < (at == total ? 1 : FEWEST)
        ? null
        : Scale.parting(sample.places.stream().mapToLong(place -> place).toArray());
  }

  private boolean suffices() {
    return places.size() >= (work < CHEAP_WORK ? PLENTY : ENOUGH);
  }

  /** Passes over a puzzle that takes too much work. */
  private void rate(Puzzle puzzle) {
    clock.spend(64);
    polls = 0;
    Budget counted = budget.withThreads(1).withTimeout(Duration.ZERO).withCancellation(this::poll);
    try {
      Attempt attempt = new Attempt(puzzle, List.of(), budget, Clock.start(counted)).undisturbed();
      work += attempt.work();
      attempt.rating().difficulty().ifPresent(rated -> places.add(Scale.place(rated, puzzle)));
    } catch (Stopped stopped) {
      if (polls <= MOST_POLLS_FOR_ONE) {
        throw stopped;
      }
    }
    work += 2 + (long) polls * WORK_PER_POLL;
  }

  private boolean poll() {
    clock.spend(Integer.MAX_VALUE);
    return ++polls > MOST_POLLS_FOR_ONE;
  }
}
