package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.solving.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Draws puzzles from a set by a seed, never the same one twice.
 *
 * <pre>{@code
 * Generator.create().generate(PuzzleSet.of(Rules.TWENTY_FOUR), GenerateOptions.of(10, 7));
 * }</pre>
 *
 * <p>Immutable and thread-safe. The puzzles depend on the set and the options alone, and a smaller
 * count gives the first of a larger one. Without a level, and up to 8 cards, they are the same in
 * every release. A larger hand is passed over if a fixed amount of work does not decide it.
 */
public final class Generator {
  private final Budget budget;
  private final long patience;

  Generator(Budget budget, long patience) {
    this.budget = budget;
    this.patience = patience;
  }

  /** A generator with the {@linkplain Budget#standard standard budget}. */
  public static Generator create() {
    return new Generator(Budget.standard(), Supply.PATIENCE);
  }

  /** A generator that gives each job this budget. A budget can end a job, but never alters it. */
  public Generator withBudget(Budget budget) {
    return new Generator(budget, patience);
  }

  /**
   * Generates puzzles.
   *
   * @throws CardinalException if too few are found, or with the code {@code TIMEOUT} if the budget
   *     runs out or the thread is interrupted
   */
  public List<GeneratedPuzzle> generate(PuzzleSet set, GenerateOptions options) {
    List<GeneratedPuzzle> puzzles = new ArrayList<>();
    generate(set, options, puzzles::add);
    return List.copyOf(puzzles);
  }

  /**
   * As {@link #generate(PuzzleSet, GenerateOptions)} in constant memory, handing over each puzzle
   * in order on the calling thread. Some may have been handed over when it throws.
   */
  public void generate(PuzzleSet set, GenerateOptions options, Consumer<GeneratedPuzzle> each) {
    Clock clock = Clock.start(budget);
    Dealer dealer = new Dealer(set, options.seed());
    // Two walks of one order, so that neither has to keep what it meets for the other.
    Supply solvable = new Supply(dealer, options, Status.SOLVABLE, budget, patience);
    Supply unsolvable = new Supply(dealer, options, Status.UNSOLVABLE, budget, patience);
    long made = 0;
    try {
      for (; made < options.count(); made++) {
        boolean due = options.unsolvableAmong(made + 1) > options.unsolvableAmong(made);
        each.accept((due ? unsolvable : solvable).next(clock));
      }
    } catch (Stopped stopped) {
      String progress = " after " + made + " of " + options.count() + " puzzles";
      throw stopped.ending("generating", progress, "0 for no limit");
    }
  }
}
