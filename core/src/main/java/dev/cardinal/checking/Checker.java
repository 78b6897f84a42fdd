package dev.cardinal.checking;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.judge.Referee;
import dev.cardinal.internal.judge.Ruling;
import dev.cardinal.internal.notation.Answer;
import dev.cardinal.internal.words.Phrase;
import dev.cardinal.solving.SolveOptions;
import dev.cardinal.solving.SolveResult;
import dev.cardinal.solving.Solver;

/** Judges an answer by exact arithmetic. Thread-safe. */
public final class Checker {
  private Checker() {}

  /**
   * Judges an expression, an equation, written steps or "no solution". Every text gets a verdict.
   *
   * @throws CardinalException if the puzzle has no target
   */
  public static CheckResult check(Puzzle puzzle, String answer) {
    return check(puzzle, answer, Budget.standard());
  }

  /** As {@link #check(Puzzle, String)}, with a budget for the search that tests "no solution". */
  public static CheckResult check(Puzzle puzzle, String answer, Budget budget) {
    Answer read = Answer.of(answer, puzzle.rules().faces());
    Ruling ruling = Referee.answer(puzzle, read);
    return ruling.verdict() == Verdict.UNREADABLE && read.givesUp()
        ? checkGivingUp(puzzle, budget, false)
        : new CheckResult(ruling);
  }

  /** Judges "no solution". A player is not told the solution, and may try on. */
  static CheckResult checkGivingUp(Puzzle puzzle, Budget budget, boolean reveals) {
    SolveResult solved =
        Solver.create()
            .withBudget(budget)
            .solve(puzzle, SolveOptions.standard().withNearest(false));
    return switch (solved.status()) {
      case UNSOLVABLE -> new CheckResult(Verdict.CORRECT, null, Phrase.NONE_INDEED.with());
      case SOLVABLE ->
          new CheckResult(
              Verdict.GAVE_UP,
              null,
              (reveals ? Phrase.SOLVABLE_BY : Phrase.SOLVABLE)
                  .with(solved.terms().get(0).toString()));
      case UNKNOWN -> new CheckResult(Verdict.UNKNOWN, null, Phrase.UNDECIDED.with());
    };
  }
}
