package dev.cardinal.arithmetic;

import dev.cardinal.error.CardinalException;
import java.util.List;

/**
 * A solution, or a part of one, under any rules. It succeeds {@link Expression}, which cannot hold
 * an {@link Extra} or a fraction or negative card. {@code toString} gives ASCII that the checker
 * reads back. Immutable; only Cardinal implements it.
 */
public interface Term {
  /** The exact value. */
  Rational value();

  /**
   * What is done last: one of {@code + - * / ^ sqrt !}, where a minus with one of the {@link
   * #parts} is unary. Empty for a card, and for a number that is written with cards.
   */
  String symbol();

  /**
   * What it is made of, from left to right: the operands, or the cards of a number such as {@code
   * 44} or {@code .4}. A card has none.
   */
  List<Term> parts();

  /**
   * The operations, in an order in which they can be worked. A unary minus is no line of its own,
   * and nor is a number that is written with several cards or a point.
   */
  List<Work> working();

  /**
   * This term as an expression.
   *
   * @throws CardinalException if it has what an expression cannot hold
   */
  Expression expression();
}
