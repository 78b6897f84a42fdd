package dev.cardinal.internal.judge;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.notation.Kind;
import dev.cardinal.internal.notation.Token;
import dev.cardinal.internal.words.Phrase;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A result that a later step may use.
 *
 * @param value what it counts as
 * @param postfix how it was built from cards
 */
public record Piece(Rational value, List<Token> postfix) {
  /** The methods of an expression recurse, so its tree must stay well within a thread's stack. */
  private static final int TALLEST_TREE = 256;

  static Piece of(Expression expression) {
    List<Token> postfix = new ArrayList<>();
    flatten(expression, postfix);
    return new Piece(expression.value(), postfix);
  }

  private static void flatten(Expression expression, List<Token> postfix) {
    if (expression instanceof Expression.Binary binary) {
      flatten(binary.left(), postfix);
      flatten(binary.right(), postfix);
      postfix.add(Token.of(Kind.of(binary.operator())));
    } else if (expression instanceof Expression.Negation negation) {
      flatten(negation.operand(), postfix);
      postfix.add(Token.of(Kind.MINUS_SIGN));
    } else {
      postfix.add(Token.of(expression.value()));
    }
  }

  /** The tree of a formula of cards, signs and the four operations. A unary plus is dropped. */
  public static Expression tree(List<Token> postfix) {
    Expression[] trees = new Expression[postfix.size()];
    int[] heights = new int[postfix.size()];
    int top = -1;
    for (Token token : postfix) {
      Operator operator = token.kind().operator();
      if (token.kind() == Kind.NUMBER) {
        trees[++top] = new Expression.Card((int) token.value().longValueExact());
        heights[top] = 0;
      } else if (token.kind() == Kind.MINUS_SIGN) {
        trees[top] = new Expression.Negation(trees[top]);
        heights[top]++;
      } else if (operator != null) {
        top--;
        trees[top] = new Expression.Binary(trees[top], operator, trees[top + 1]);
        heights[top] = Math.max(heights[top], heights[top + 1]) + 1;
      }
      if (heights[top] > TALLEST_TREE) {
        throw Phrase.TOO_TALL.overLimit(TALLEST_TREE);
      }
    }
    return trees[0];
  }

  /** The formulas that name it: its working in full, and its value as a sign and a division. */
  List<List<Token>> names() {
    List<Token> written = new ArrayList<>(List.of(Token.of(whole(value.numerator().abs()))));
    if (value.signum() < 0) {
      written.add(Token.of(Kind.MINUS_SIGN));
    }
    if (!value.isInteger()) {
      written.addAll(List.of(Token.of(whole(value.denominator())), Token.of(Kind.DIVIDE)));
    }
    return List.of(postfix, written);
  }

  private static Rational whole(BigInteger number) {
    return Rational.of(number, BigInteger.ONE);
  }
}
