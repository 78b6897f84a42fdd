package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.CardinalException;
import dev.cardinal.error.Message;
import dev.cardinal.internal.judge.Referee;
import dev.cardinal.internal.judge.Ruling;
import dev.cardinal.internal.notation.Answer;
import dev.cardinal.internal.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A try at joining pieces of a position. A forbidden move is a value, not an error. Immutable. */
public final class Move {
  private final Position position;
  private final @Nullable Expression built;
  private final @Nullable Message refusal;

  private Move(Position position, @Nullable Expression built, @Nullable Message refusal) {
    this.position = position;
    this.built = built;
    this.refusal = refusal;
  }

  /**
   * Joins the {@linkplain Position#pieces pieces} at two indexes, counted from 0.
   *
   * @throws CardinalException unless the indexes are those of two different pieces
   */
  public static Move of(Position from, int left, Operator operator, int right) {
    List<Expression> rest = new ArrayList<>(from.pieces());
    if (left == right || Math.min(left, right) < 0 || Math.max(left, right) >= rest.size()) {
      throw CardinalException.invalid(
          ("left " + left + " and right " + right + " are not two pieces; ")
              + (rest.size() == 1
                  ? "only one is left, so take a step back"
                  : "give different indexes from 0 to " + (rest.size() - 1)));
    }
    Expression joined = new Expression.Binary(rest.get(left), operator, rest.get(right));
    Ruling ruling =
        Referee.operation(
            from.puzzle().rules(), rest.get(left).value(), operator, rest.get(right).value());
    if (!ruling.isLegal()) {
      return new Move(from, null, ruling.message());
    }
    rest.remove(Math.max(left, right));
    rest.remove(Math.min(left, right));
    rest.add(joined);
    return new Move(Position.ofPieces(from.puzzle(), rest), joined, null);
  }

  /**
   * Makes one or more written steps, which name pieces by their values, as in {@code 3 - 8/3}. A
   * result need not be stated, but one that is must be true.
   */
  public static Move typed(Position from, String text) {
    Answer answer = Answer.of(text);
    Ruling ruling = Referee.moves(from.puzzle().rules(), from.freeCards(), from.built(), answer);
    if (!ruling.isLegal()) {
      boolean givesUp = ruling.verdict() == Verdict.UNREADABLE && answer.givesUp();
      return new Move(from, null, givesUp ? Phrase.NO_MOVE.with() : ruling.message());
    }
    List<Expression> built = ruling.built();
    return new Move(Position.ofPieces(from.puzzle(), built), built.get(built.size() - 1), null);
  }

  /** The position after the move, which is the one before it if the move was refused. */
  public Position position() {
    return position;
  }

  /** The last operation of the move; empty if it was refused, or ended by changing a sign. */
  public Optional<Step> step() {
    if (!(built instanceof Expression.Binary)) {
      return Optional.empty();
    }
    List<Step> steps = built.steps();
    return Optional.of(steps.get(steps.size() - 1));
  }

  /** Why the move was not made, in words for the player. */
  public Optional<String> refusal() {
    return Optional.ofNullable(refusal).map(Message::toString);
  }
}
