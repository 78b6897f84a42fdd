package dev.cardinal.puzzles;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.judge.Referee;
import dev.cardinal.internal.judge.Ruling;
import dev.cardinal.internal.notation.Answer;
import dev.cardinal.internal.words.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A puzzle in play: what the player has built, and the cards not yet used. Immutable. */
public final class Position {
  private final Puzzle puzzle;
  private final List<Expression> built;
  private final List<Integer> free = new ArrayList<>();
  private final List<Expression> pieces;

  private Position(Puzzle puzzle, List<Expression> built) {
    this.puzzle = puzzle;
    this.built = built;
    Arrays.stream(puzzle.cards()).forEach(free::add);
    built.forEach(this::take);
    pieces = Stream.concat(built.stream(), free.stream().map(Expression.Card::new)).toList();
  }

  private void take(Expression part) {
    if (part instanceof Expression.Binary binary) {
      take(binary.left());
      take(binary.right());
    } else if (part instanceof Expression.Negation negation) {
      take(negation.operand());
    } else {
      free.remove(Integer.valueOf(((Expression.Card) part).number()));
    }
  }

  /**
   * The position after these expressions or written steps. Each is built from cards of its own if
   * it can be, and may otherwise use what those before it have made.
   *
   * @throws CardinalException if one cannot be read, breaks the rules or needs a card that is gone
   */
  public static Position of(Puzzle puzzle, List<String> soFar) {
    if (soFar.size() > Limits.HAND_SIZE) {
      throw CardinalException.invalid(
          "so_far has " + soFar.size() + " expressions; give at most one for each card");
    }
    puzzle.target(); // Refuses a puzzle that has none.
    Position position = new Position(puzzle, List.of());
    for (String text : soFar) {
      position = position.after(text);
    }
    return position;
  }

  private Position after(String text) {
    Answer answer = Answer.of(text);
    Ruling fresh = Referee.expression(puzzle.rules(), freeCards(), answer);
    if (fresh.isLegal()) {
      return new Position(puzzle, Stream.concat(built.stream(), fresh.built().stream()).toList());
    }
    Ruling ruling =
        built.isEmpty() ? fresh : Referee.moves(puzzle.rules(), freeCards(), built, answer);
    if (ruling.isLegal()) {
      return new Position(puzzle, ruling.built());
    }
    throw ruling.verdict() == Verdict.TOO_LONG
        ? Phrase.CANNOT_BUILD.overLimit(quote(text), ruling.message())
        : Phrase.CANNOT_BUILD.invalid(quote(text), ruling.message());
  }

  /** The position with these pieces, and with the cards that they leave. */
  static Position ofPieces(Puzzle puzzle, List<Expression> pieces) {
    return new Position(puzzle, pieces.stream().filter(Position::isBuilt).toList());
  }

  private static boolean isBuilt(Expression piece) {
    return !(piece instanceof Expression.Card);
  }

  List<Expression> built() {
    return built;
  }

  int[] freeCards() {
    return free.stream().mapToInt(Integer::intValue).toArray();
  }

  /** The puzzle as it was dealt. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** What is left to play with: the built expressions in order, and then the unused cards. */
  public List<Expression> pieces() {
    return pieces;
  }

  /** What has been built, as {@link #of} takes it. */
  public List<String> soFar() {
    return built.stream().filter(Position::isBuilt).map(Expression::toString).toList();
  }

  /** The values of the {@link #pieces}. */
  public List<Rational> remaining() {
    return pieces.stream().map(Expression::value).toList();
  }

  /** Whether a piece makes the target, with no other left if the rules want every card used. */
  public boolean isWon() {
    return (pieces.size() == 1 || puzzle.rules().use() == Rules.Use.SOME)
        && remaining().contains(Rational.of(puzzle.target()));
  }
}
