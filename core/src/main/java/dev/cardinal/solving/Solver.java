package dev.cardinal.solving;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.distinct.Kinds;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.reach.Marks;
import dev.cardinal.internal.reach.Reaching;
import dev.cardinal.internal.search.FourCards;
import dev.cardinal.internal.search.HandSearch;
import dev.cardinal.internal.search.Nearest;
import dev.cardinal.internal.search.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
  /** From this size, deciding a hand is so much quicker than listing that it comes first. */
  private static final int CARDS_TO_DECIDE_FIRST = 7;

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
    int[] cards = puzzle.cards();
    long target = puzzle.target();
    Rules rules = puzzle.rules();
    if (FourCards.serves(cards, target, rules)) {
      SolveResult result = solveFour(cards, target, options);
      if (result.status() == Status.SOLVABLE || !options.nearestUnder(rules)) {
        return result;
      }
    }
    return search(cards, target, rules, options);
  }

  /** Finds which targets of a range a hand can make. The puzzle's own target plays no part. */
  public Reach reach(Puzzle hand, Targets targets) {
    Clock clock = Clock.start(budget);
    Marks marks = new Marks(targets);
    try (Reaching reaching = new Reaching(hand.rules(), targets, hand.cards(), clock)) {
      reaching.mark(hand.cards(), marks, clock);
      return new Reach(targets, marks.toBits(), null);
    } catch (Stopped stopped) {
      return new Reach(targets, marks.toBits(), Reason.of(stopped));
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

  private static SolveResult solveFour(int[] cards, long target, SolveOptions options) {
    if (!options.all()) {
      Expression first = FourCards.first(cards, target);
      return first == null ? SolveResult.unsolvable(null) : solved(first);
    }
    Kinds kinds = new Kinds(options.limit());
    boolean complete = kinds.addAllOfFour(cards, target);
    return kinds.solutions().isEmpty()
        ? SolveResult.unsolvable(null)
        : SolveResult.solvable(kinds.solutions(), complete);
  }

  private SolveResult search(int[] cards, long target, Rules rules, SolveOptions options) {
    Clock clock = Clock.start(budget);
    Kinds kinds = new Kinds(options.limit());
    try (HandSearch search = new HandSearch(Term.ofCards(cards), rules, clock)) {
      boolean listing = options.all();
      if (!listing || cards.length >= CARDS_TO_DECIDE_FIRST) {
        Expression first = search.find(Rational.of(target), clock);
        if (first != null && !listing) {
          return solved(first);
        }
        listing = first != null && !kinds.add(first);
      }
      boolean complete = listing && kinds.addAll(cards, target, rules, clock);
      return kinds.solutions().isEmpty()
          ? SolveResult.unsolvable(
              options.nearestUnder(rules) ? nearest(search, target, clock) : null)
          : SolveResult.solvable(kinds.solutions(), complete);
    } catch (Stopped stopped) {
      return kinds.solutions().isEmpty()
          ? SolveResult.unknown(Reason.of(stopped))
          : SolveResult.solvable(kinds.solutions(), false);
    }
  }

  private static SolveResult solved(Expression solution) {
    return SolveResult.solvable(List.of(solution), false);
  }

  private static @Nullable Expression nearest(HandSearch search, long target, Clock clock) {
    try {
      return Nearest.find(search, target, clock);
    } catch (Stopped e) {
      return null;
    }
  }
}
