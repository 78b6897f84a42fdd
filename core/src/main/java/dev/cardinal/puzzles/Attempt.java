package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.internal.effort.Paths;
import dev.cardinal.internal.model.Tree;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.solving.SolveOptions;
import dev.cardinal.solving.SolveResult;
import dev.cardinal.solving.Solver;
import java.time.Duration;

/**
 * One try at deciding a puzzle, with its work counted. A search on one thread polls for
 * cancellation after fixed amounts of work, so the polls measure it alike on every machine.
 */
final class Attempt {
  /** Hands up to this size are always decided, so that a faster solver picks the same ones. */
  private static final int MOST_CARDS_UNCAPPED = 8;

  private static final int MOST_POLLS = 4096;
  private static final int WORK_PER_POLL = 8;
  private static final SolveOptions FIRST_ONLY = SolveOptions.standard().withNearest(false);

  private final int cards;
  private final SolveResult result;
  private final Rating rating;
  private long polls;

  /** Searches with the budget's memory, and for as long as the clock of the whole job allows. */
  Attempt(Puzzle puzzle, boolean rates, Budget budget, Clock clock) {
    cards = puzzle.hand().size();
    Budget counted =
        budget.withThreads(1).withTimeout(Duration.ZERO).withCancellation(() -> poll(clock));
    result = Solver.create().withBudget(counted).solve(puzzle, FIRST_ONLY);
    Tree solution = result.terms().isEmpty() ? null : (Tree) result.terms().get(0);
    rating =
        rates && solution != null
            ? Difficulty.rateSolved(puzzle, solution, clock)
            : Rating.UNSOLVABLE;
  }

  private boolean poll(Clock clock) {
    clock.spend(Integer.MAX_VALUE);
    polls++;
    return wasCapped();
  }

  /** The rating of a solvable puzzle, if one was asked for. */
  Rating rating() {
    return rating;
  }

  SolveResult result() {
    return result;
  }

  /** Whether the search used up the work that a large hand is allowed. */
  boolean wasCapped() {
    return cards > MOST_CARDS_UNCAPPED && polls > MOST_POLLS;
  }

  /** The work done, in units of about one search of four cards. */
  long work() {
    long setUp = cards <= 4 ? 0 : 1L << Math.min(cards - 2, 8);
    long rated = rating.level().isPresent() ? 1L << (2 * Math.min(cards, Paths.MOST_CARDS) - 2) : 0;
    return setUp + rated + polls * WORK_PER_POLL;
  }
}
