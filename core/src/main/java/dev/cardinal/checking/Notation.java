package dev.cardinal.checking;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.judge.Piece;
import dev.cardinal.internal.judge.Wording;
import dev.cardinal.internal.notation.Answer;
import dev.cardinal.internal.notation.Equation;
import dev.cardinal.internal.notation.Formula;
import dev.cardinal.internal.notation.Parser;
import dev.cardinal.internal.notation.Token;

/** Reads an {@link Expression} in any notation that {@link Checker} reads. Thread-safe. */
public final class Notation {
  private Notation() {}

  /**
   * Reads an expression, or the side of an equation that {@link Checker} would judge. A unary plus
   * is dropped. The result may divide by zero.
   *
   * @throws CardinalException if the text is not one expression of cards and {@code + - * /}, is
   *     past the {@link Limits} of an answer, or has operations more than 256 deep
   */
  public static Expression read(String text) {
    Answer answer = Answer.of(text);
    String excess = answer.excess();
    if (excess != null) {
      throw CardinalException.overLimit(excess);
    }
    if (answer.cuts().isEmpty()) {
      throw CardinalException.invalid(Wording.BLANK);
    }
    if (answer.cuts().get(0).size() > 1) {
      throw unreadable(text, "it has several parts; give one expression");
    }
    Equation equation = answer.cuts().get(0).get(0);
    Formula formula = Parser.parse(answer.text(), equation.sides().get(equation.judgedSide()));
    String problem = formula.problem();
    if (problem != null) {
      throw unreadable(text, problem);
    }
    for (Token token : formula.postfix()) {
      checkToken(answer.text(), token);
    }
    return Piece.tree(formula.postfix());
  }

  private static void checkToken(String text, Token token) {
    String foreign = token.kind().foreignOperation();
    if (foreign != null) {
      throw unreadable(text, token.quoted(text) + " is " + foreign + "; use only + - * /");
    }
    if (!token.value().isInteger()) {
      throw unreadable(text, token.quoted(text) + " is not a card; use whole numbers");
    }
    if (token.value().compareTo(Rational.of(Limits.CARD)) > 0) {
      throw CardinalException.overLimit(
          "the card " + token.quoted(text) + " is too large; use cards up to " + Limits.CARD);
    }
  }

  private static CardinalException unreadable(String text, String why) {
    return CardinalException.invalid("cannot read " + quote(text) + ": " + why);
  }
}
