package dev.cardinal.internal.judge;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.Message;
import dev.cardinal.internal.notation.Answer;
import dev.cardinal.internal.notation.Equation;
import dev.cardinal.internal.notation.Formula;
import dev.cardinal.internal.notation.Kind;
import dev.cardinal.internal.notation.Token;
import dev.cardinal.internal.words.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rules on a text, by trying each {@link Playthrough} of it. The text is correct if a reading is.
 * Otherwise it gets the verdict of the first that is legal, or else that of the usual one.
 */
public final class Referee {
  private Referee() {}

  /** Rules on a whole answer. */
  public static Ruling answer(Puzzle puzzle, Answer answer) {
    Rational target = Rational.of(puzzle.target());
    Setting setting =
        new Setting(puzzle.rules(), puzzle.cards(), List.of(), Setting.Purpose.ANSWER);
    Ruling ruling = rule(setting, answer, target);
    Rational value = ruling.value();
    if (!ruling.isLegal() || value == null) {
      return ruling;
    }
    boolean right = value.equals(target);
    return new Ruling(
        right ? Verdict.CORRECT : Verdict.WRONG_VALUE,
        value,
        (right ? Phrase.MAKES : Phrase.MISSES).with(value, target),
        ruling.pieces());
  }

  /** Rules on a part of an answer, which is built from some of these cards. */
  public static Ruling expression(Rules rules, int[] cards, Answer answer) {
    return rule(new Setting(rules, cards, List.of(), Setting.Purpose.PART), answer, null);
  }

  /** Rules on moves that are made with these free cards and built pieces. */
  public static Ruling moves(Rules rules, int[] cards, List<Expression> built, Answer answer) {
    List<Piece> pieces = built.stream().map(Piece::of).toList();
    return rule(new Setting(rules, cards, pieces, Setting.Purpose.MOVES), answer, null);
  }

  /** Rules on one operation, whatever its operands were built from. */
  public static Ruling operation(Rules rules, Rational left, Operator operator, Rational right) {
    Judge judge = new Judge(rules, new Pool(new int[0], List.of(), true), "");
    Formula formula =
        new Formula(List.of(Token.of(left), Token.of(right), Token.of(Kind.of(operator))), null);
    return judge.finish(judge.admit(formula, true) ? judge.evaluate(formula, true) : null, false);
  }

  private static Ruling rule(Setting setting, Answer answer, @Nullable Rational target) {
    Message excess = answer.excess();
    if (excess != null) {
      return new Ruling(Verdict.TOO_LONG, null, excess, List.of());
    }
    Ruling best = null;
    for (List<Equation> steps : answer.cuts()) {
      Playthrough reading = new Playthrough(setting, answer.text());
      for (boolean usual = true; reading != null; reading = reading.next(), usual = false) {
        Ruling ruling = reading.play(steps);
        if (ruling.isLegal() && (target == null || target.equals(ruling.value()))) {
          return ruling;
        }
        if (best == null
            || ((usual || ruling.isLegal()) && ruling.verdict().compareTo(best.verdict()) > 0)) {
          best = ruling;
        }
      }
    }
    return best != null
        ? best
        : new Ruling(Verdict.UNREADABLE, null, Phrase.BLANK.with(), List.of());
  }
}
