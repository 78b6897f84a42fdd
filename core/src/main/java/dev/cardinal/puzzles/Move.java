package dev.cardinal.puzzles;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Step;
import dev.cardinal.arithmetic.Work;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.CardinalException;
import dev.cardinal.error.Message;
import dev.cardinal.internal.judge.Referee;
import dev.cardinal.internal.judge.Ruling;
import dev.cardinal.internal.model.Op;
import dev.cardinal.internal.model.Tree;
import dev.cardinal.internal.notation.Answer;
import dev.cardinal.internal.words.Phrase;
import dev.cardinal.solving.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A try at joining pieces of a position. A forbidden move is a value, not an error. Immutable. */
public final class Move {
  /** Where a typed move fits several places, one that can still win is looked for this long. */
  private static final Budget TO_CHOOSE =
      Budget.standard().withThreads(1).withTimeout(Duration.ofMillis(250));

  private final Position position;
  private final @Nullable Tree built;
  private final @Nullable Message refusal;

  private Move(Position position, @Nullable Tree built, @Nullable Message refusal) {
    this.position = position;
    this.built = built;
    this.refusal = refusal;
  }

  /**
   * Joins the {@linkplain Position#terms pieces} at two indexes, counted from 0.
   *
   * @throws CardinalException unless the indexes are those of two different pieces
   */
  public static Move of(Position from, int left, Operator operator, int right) {
    return of(from, left, String.valueOf(operator.symbol()), right);
  }

  /** The same, by one of the signs {@code + - * / ^}. Other extras are {@link #typed}. */
  public static Move of(Position from, int left, String symbol, int right) {
    Op op =
        Arrays.stream(Op.values())
            .filter(known -> !known.isUnary() && known.symbol().equals(symbol))
            .findFirst()
            .orElseThrow(
                () ->
                    CardinalException.invalid(
                        "operator cannot be " + quote(symbol) + "; give one of + - * / ^"));
    List<Tree> rest = new ArrayList<>(from.trees());
    if (left == right || Math.min(left, right) < 0 || Math.max(left, right) >= rest.size()) {
      throw CardinalException.invalid(
          ("left " + left + " and right " + right + " are not two pieces; ")
              + (rest.size() == 1
                  ? "only one is left, so take a step back"
                  : "give different indexes from 0 to " + (rest.size() - 1)));
    }
    Rules rules = from.puzzle().rules();
    boolean fixed = rules.order() == Rules.Order.FIXED;
    if (fixed && (right < left || (right > left + 1 && rules.use() == Rules.Use.ALL))) {
      return new Move(from, null, Phrase.NOT_NEIGHBOURS.with());
    }
    Ruling ruling = Referee.operation(rules, rest.get(left), op, rest.get(right));
    if (!ruling.isLegal()) {
      return new Move(from, null, ruling.message());
    }
    Tree joined = Tree.unworked(op, rest.get(left), rest.get(right));
    rest.subList(fixed ? left + 1 : Math.max(left, right), Math.max(left, right) + 1).clear();
    rest.remove(Math.min(left, right));
    rest.add(fixed ? left : rest.size(), joined);
    return new Move(from.with(rest), joined, null);
  }

  /**
   * Makes one or more written steps, which name pieces by their values, as in {@code 3 - 8/3}. A
   * result need not be stated, but one that is must be true. Where equal pieces let a step stand in
   * several places of a fixed order, it takes the first from which the target can still be made.
   */
  public static Move typed(Position from, String text) {
    Rules rules = from.puzzle().rules();
    Answer answer = Answer.of(text, rules.faces());
    Ruling ruling = Referee.moves(rules, from.trees(), answer, legal -> true);
    if (!ruling.isLegal()) {
      boolean givesUp = ruling.verdict() == Verdict.UNREADABLE && answer.givesUp();
      return new Move(from, null, givesUp ? Phrase.NO_MOVE.with() : ruling.message());
    }
    if (rules.order() == Rules.Order.FIXED) {
      ruling = firstAlive(from, answer, ruling);
    }
    List<Tree> pieces = ruling.trees();
    return new Move(from.with(pieces), pieces.get(ruling.settled() - 1), null);
  }

  private static Ruling firstAlive(Position from, Answer answer, Ruling first) {
    Map<List<String>, Ruling> readings = new LinkedHashMap<>();
    Referee.moves(
        from.puzzle().rules(),
        from.trees(),
        answer,
        legal -> {
          readings.putIfAbsent(from.with(legal.trees()).soFar(), legal);
          return readings.size() == from.trees().size();
        });
    Hints hints = Hints.create().withBudget(TO_CHOOSE);
    return readings.values().stream()
        .filter(
            legal ->
                readings.size() == 1
                    || hints.hint(from.with(legal.trees())).status() != Status.UNSOLVABLE)
        .findFirst()
        .orElse(first);
  }

  /** The position after the move, which is the one before it if the move was refused. */
  public Position position() {
    return position;
  }

  /** The last operation of the move; empty if it was refused, or ended in a sign or a numeral. */
  public Optional<Work> work() {
    if (built == null || built.op() == null || built.op() == Op.NEGATE) {
      return Optional.empty();
    }
    List<Work> working = built.working();
    return Optional.of(working.get(working.size() - 1));
  }

  /**
   * The {@link #work} as a step.
   *
   * @throws CardinalException if it is an extra, which a step cannot hold
   */
  public Optional<Step> step() {
    return work().map(work -> Hint.asStep(work, "Move.work"));
  }

  /** Why the move was not made, in words for the player. */
  public Optional<String> refusal() {
    return wording().map(Message::toString);
  }

  /** The {@link #refusal} as a key with its arguments. */
  public Optional<Message> wording() {
    return Optional.ofNullable(refusal);
  }
}
