package dev.cardinal.solving;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.engine.Dispatcher;
import dev.cardinal.internal.engine.Reaching;
import dev.cardinal.internal.model.Problem;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.values.Marks;

/**
 * Solves arithmetic puzzles exactly.
 *
 * <pre>{@code
 * Solver.create().solve(Puzzle.of(3, 3, 8, 8)).solution(); // 8 / (3 - 8 / 3)
 * }</pre>
 *
 * <p>Immutable and thread-safe. A search that runs out of its {@link Budget}, is cancelled or is
 * interrupted returns what it has, or {@link Status#UNKNOWN}. Otherwise the result depends on the
 * request alone, and not on the machine or the number of threads.
 */
public final class Solver {

  private final Budget budget;

  private Solver(Budget budget) {
    this.budget = budget;
  }

  /** A solver with the {@linkplain Budget#standard standard budget}. */
  public static Solver create() {
    return new Solver(Budget.standard());
  }

  /** A solver that gives each search this budget. */
  public Solver withBudget(Budget budget) {
    return new Solver(budget);
  }

  /**
   * Finds a solution or proves that there is none. Where the rules let cards go unused, a hand of
   * up to 8 gets a solution with the fewest.
   *
   * @throws CardinalException if the puzzle has no target
   */
  public SolveResult solve(Puzzle puzzle) {
    return solve(puzzle, SolveOptions.standard());
  }

  /**
   * Solves a puzzle, and on request lists its distinct solutions or finds the nearest value.
   *
   * @throws CardinalException if the puzzle has no target
   */
  public SolveResult solve(Puzzle puzzle, SolveOptions options) {
    int limit = options.all() ? options.limit() : Dispatcher.FIRST;
    boolean nearest = options.nearestUnder(puzzle.rules());
    return new SolveResult(Dispatcher.solve(Problem.of(puzzle), limit, nearest, budget));
  }

  /** Finds which targets of a range a hand can make. The puzzle's own target plays no part. */
  public Reach reach(Puzzle hand, Targets targets) {
    Clock clock = Clock.start(budget);
    Marks marks = new Marks(targets);
    Problem problem = Problem.of(hand, Rational.of(targets.from()));
    try (Reaching reaching = new Reaching(problem, targets, clock)) {
      reaching.mark(problem, marks, clock);
      return new Reach(targets, marks.toBits(), null);
    } catch (Stopped stopped) {
      return new Reach(targets, marks.toBits(), stopped.reason());
    }
  }

  /**
   * Decides every puzzle of a set.
   *
   * @throws CardinalException if the set has too many hands, or with the code {@code TIMEOUT} if
   *     the budget runs out
   */
  public Census census(PuzzleSet puzzles) {
    return census(puzzles, CensusOptions.standard());
  }

  /** As {@link #census(PuzzleSet)}, and on request counts solutions or reports each hand. */
  public Census census(PuzzleSet puzzles, CensusOptions options) {
    return new CensusTaker(puzzles, options, Clock.start(budget)).take();
  }
}
