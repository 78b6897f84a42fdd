package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Term;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.model.Tree;
import dev.cardinal.internal.sets.Hash;
import dev.cardinal.solving.SolveResult;
import dev.cardinal.solving.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A puzzle from a {@link Generator}, solved or proved unsolvable. Immutable. */
public final class GeneratedPuzzle {
  private final Puzzle puzzle;
  private final SolveResult result;
  private final Rating rating;
  private final long shuffle;

  GeneratedPuzzle(Puzzle puzzle, SolveResult result, Rating rating, long shuffle) {
    this.rating = rating;
    this.puzzle = puzzle;
    this.result = result;
    this.shuffle = shuffle;
  }

  /** The puzzle, with its cards in rising order unless the rules fix their order. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /**
   * The cards in an order that the seed decides, and that says nothing of the solution. A fixed
   * order is part of the puzzle, and is kept.
   */
  public List<Rational> shownHand() {
    if (puzzle.rules().order() == Rules.Order.FIXED) {
      return puzzle.hand();
    }
    List<Rational> cards = new ArrayList<>(puzzle.hand());
    for (int last = cards.size() - 1; last > 0; last--) {
      Collections.swap(cards, last, Hash.below(Hash.of(shuffle, last), last + 1));
    }
    return Collections.unmodifiableList(cards);
  }

  /**
   * The {@link #shownHand}, where every card is a whole number from 0.
   *
   * @throws CardinalException if one is a fraction or negative
   */
  public int[] shuffledCards() {
    if (!puzzle.hasWholeCards()) {
      throw CardinalException.invalid(
          "GeneratedPuzzle.shuffledCards cannot hold "
              + puzzle.hand()
              + "; use GeneratedPuzzle.shownHand");
    }
    return Puzzle.of(shownHand()).cards();
  }

  /** What the seed gives this puzzle to draw on. */
  long shuffle() {
    return shuffle;
  }

  /** Solvable or unsolvable, and never unknown. */
  public Status status() {
    return result.status();
  }

  /** A solution under any rules, unless there is none. */
  public Optional<Term> term() {
    return result.terms().stream().findFirst();
  }

  /**
   * The {@link #term} as an expression.
   *
   * @throws CardinalException if an expression cannot hold it
   */
  public Optional<Expression> solution() {
    return term().map(term -> ((Tree) term).view("GeneratedPuzzle.term"));
  }

  /** How hard it is, and the solution that a person would find. */
  public Rating rating() {
    return rating;
  }

  @Override
  public String toString() {
    return puzzle + ": " + result;
  }
}
