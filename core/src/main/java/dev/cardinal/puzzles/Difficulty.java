package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.distinct.Form;
import dev.cardinal.internal.effort.Effort;
import dev.cardinal.internal.effort.Paths;
import dev.cardinal.internal.engine.Dispatcher;
import dev.cardinal.internal.model.Problem;
import dev.cardinal.internal.model.Tree;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.solving.SolveResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    try {
      return rate(puzzle, null, Clock.start(budget));
    } catch (Stopped stopped) {
      return Rating.unknown(stopped.reason());
    }
  }

  /** As {@link #rate}, given the solver's solution. */
  static Rating rateSolved(Puzzle puzzle, Expression solution, Clock clock) {
    return rate(puzzle, Tree.of(solution), clock);
  }

  private static Rating rate(Puzzle puzzle, @Nullable Tree known, Clock clock) {
    Dispatcher.Easiest easiest = Dispatcher.easiest(Problem.of(puzzle), known, clock);
    if (easiest == null) {
      return Rating.UNSOLVABLE;
    }
    int[] cards = puzzle.cards();
    double total = easiest.effort() + Effort.CHOICES_WEIGHT * Effort.choices(cards);
    // This curve rises in step with a large effort, and stays above 0 for any.
    double stretched = POINTS_PER_EFFORT * total;
    double points = MIDDLE * (stretched + StrictMath.sqrt(stretched * stretched + 1));
    double difficulty = (double) Math.round(100 * points) / 100;
    return new Rating(
        difficulty,
        Quartiles.levelOf(difficulty, puzzle.rules(), cards.length),
        easiest.solution().view(),
        null);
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
        .map(
            solution ->
                new Ranked(solution, solution.steps().size(), Effort.costOf(Tree.of(solution))))
        .sorted(Comparator.comparingInt(Ranked::steps).thenComparingDouble(Ranked::cost))
        .forEachOrdered(ranked -> sorted.add(ranked.solution));
    boolean rated = !sorted.isEmpty() && puzzle.cards().length <= Paths.MOST_CARDS;
    Expression easiest = rated ? rate(puzzle).easiest().orElse(null) : null;
    if (easiest != null) {
      Form kind = Form.coreOf(Tree.of(easiest));
      if (sorted.removeIf(solution -> Form.coreOf(Tree.of(solution)).equals(kind))) {
        sorted.add(0, easiest);
      } else if (!solved.complete()) {
        sorted.remove(sorted.size() - 1);
        sorted.add(0, easiest);
      }
    }
    return List.copyOf(sorted);
  }
}
