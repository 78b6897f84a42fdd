package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.distinct.Form;
import dev.cardinal.internal.effort.Effort;
import dev.cardinal.internal.effort.Paths;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.search.HandSearch;
import dev.cardinal.internal.search.Term;
import dev.cardinal.solving.Reason;
import dev.cardinal.solving.SolveResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Rates puzzles by a small model of people's solving times. It is validated for the 24 game only,
 * and is a reasoned guess for the others. Immutable, thread-safe, and the same on every machine.
 */
public final class Difficulty {
  // These only set the scale, on which a middling hand of the 24 game is about 6.
  private static final double MIDDLE = 2;

  private static final double POINTS_PER_EFFORT = 0.2;

  private final Budget budget;

  private Difficulty(Budget budget) {
    this.budget = budget;
  }

  /** A rater with the {@linkplain Budget#standard standard budget}. */
  public static Difficulty create() {
    return new Difficulty(Budget.standard());
  }

  /** A rater that gives each puzzle this budget. */
  public Difficulty withBudget(Budget budget) {
    return new Difficulty(budget);
  }

  /**
   * Rates a puzzle: from all of its solutions up to six cards, and from one past that.
   *
   * @throws CardinalException if the puzzle has no target
   */
  public Rating rate(Puzzle puzzle) {
    Rational target = Rational.of(puzzle.target());
    Clock clock = Clock.start(budget);
    try {
      if (puzzle.cards().length <= Paths.MOST_CARDS) {
        return rateAll(puzzle, clock);
      }
      try (HandSearch search =
          new HandSearch(Term.ofCards(puzzle.cards()), puzzle.rules(), clock)) {
        Expression solution = search.find(target, clock);
        return solution == null ? Rating.UNSOLVABLE : rateSolved(puzzle, solution, clock);
      }
    } catch (Stopped stopped) {
      return Rating.unknown(Reason.valueOf(stopped.limit().name()));
    }
  }

  /** As {@link #rate}, given the solver's solution. */
  static Rating rateSolved(Puzzle puzzle, Expression solution, Clock clock) {
    return puzzle.cards().length <= Paths.MOST_CARDS
        ? rateAll(puzzle, clock)
        : rating(puzzle, Effort.costOf(solution), solution);
  }

  private static Rating rateAll(Puzzle puzzle, Clock clock) {
    Paths paths =
        Paths.of(Term.ofCards(puzzle.cards()), Rational.of(puzzle.target()), puzzle.rules(), clock);
    return paths == null ? Rating.UNSOLVABLE : rating(puzzle, paths.effort(), paths.easiest());
  }

  private static Rating rating(Puzzle puzzle, double effort, Expression easiest) {
    int[] cards = puzzle.cards();
    double total = effort + Effort.CHOICES_WEIGHT * Effort.choices(cards);
    // This curve rises in step with a large effort, and stays above 0 for any.
    double stretched = POINTS_PER_EFFORT * total;
    double points = MIDDLE * (stretched + StrictMath.sqrt(stretched * stretched + 1));
    double difficulty = (double) Math.round(100 * points) / 100;
    return new Rating(
        difficulty, Quartiles.levelOf(difficulty, puzzle.rules(), cards.length), easiest, null);
  }

  /**
   * Sorts the solutions of a puzzle: those with fewer cards first, and then the easiest. Up to six
   * cards, the one that a person is likeliest to find leads. It stands in for the one of its kind
   * or, in a list that is not complete, for the hardest.
   */
  public List<Expression> easiestFirst(Puzzle puzzle, SolveResult solved) {
    record Ranked(Expression solution, int steps, double cost) {}
    List<Expression> sorted = new ArrayList<>();
    solved.solutions().stream()
        .map(solution -> new Ranked(solution, solution.steps().size(), Effort.costOf(solution)))
        .sorted(Comparator.comparingInt(Ranked::steps).thenComparingDouble(Ranked::cost))
        .forEachOrdered(ranked -> sorted.add(ranked.solution));
    boolean rated = !sorted.isEmpty() && puzzle.cards().length <= Paths.MOST_CARDS;
    Expression easiest = rated ? rate(puzzle).easiest().orElse(null) : null;
    if (easiest != null) {
      Form kind = Form.coreOf(easiest);
      if (sorted.removeIf(solution -> Form.coreOf(solution).equals(kind))) {
        sorted.add(0, easiest);
      } else if (!solved.complete()) {
        sorted.remove(sorted.size() - 1);
        sorted.add(0, easiest);
      }
    }
    return List.copyOf(sorted);
  }
}
