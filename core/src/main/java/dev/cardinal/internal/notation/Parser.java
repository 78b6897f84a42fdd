package dev.cardinal.internal.notation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one side of an equation. Operations that no rules allow are read too, so that they can be
 * refused by name; they are never worked, so their precedence does not matter.
 *
 * <p>Only brackets recurse, and {@link Answer#excess} limits their depth. Each method returns false
 * once it has recorded a problem, because unreadable text is too common to throw for.
 */
public final class Parser {
  private final String text;
  private final List<Token> tokens;
  private final List<Token> postfix = new ArrayList<>();
  private int at;
  private @Nullable String problem;

  private Parser(String text, List<Token> tokens) {
    this.text = text;
    this.tokens = tokens;
  }

  /** Parses tokens of this text. There must be at least one. */
  public static Formula parse(String text, List<Token> tokens) {
    Parser parser = new Parser(text, tokens);
    boolean read = parser.quotient() && (parser.at == tokens.size() || parser.unexpected());
    return read ? new Formula(parser.postfix, null) : new Formula(List.of(), parser.problem);
  }

  private Kind peek() {
    return at < tokens.size() ? tokens.get(at).kind() : Kind.LINE_BREAK;
  }

  private boolean quotient() {
    boolean read = sum();
    if (read && peek() == Kind.OVER) {
      Token bar = tokens.get(at++);
      read = sum();
      postfix.add(bar.as(Kind.DIVIDE));
    }
    return read;
  }

  private boolean sum() {
    boolean read = product();
    while (read && peek().isAdditive()) {
      Token operator = tokens.get(at++);
      read = product();
      postfix.add(operator);
    }
    return read;
  }

  private boolean product() {
    boolean read = factor();
    while (read) {
      Token operator;
      if (peek().isInfix() && !peek().isAdditive() && peek() != Kind.OVER) {
        operator = tokens.get(at++);
      } else if (impliesProduct()) {
        operator = new Token(Kind.TIMES, tokens.get(at).start(), tokens.get(at).start());
      } else {
        break;
      }
      // With nothing to divide by, % is a percentage.
      read = (operator.kind() == Kind.REMAINDER && !peek().startsOperand()) || factor();
      postfix.add(operator);
    }
    return read;
  }

  /** Two numbers side by side are no product, and a number before a fraction may be a sum. */
  private boolean impliesProduct() {
    Kind next = peek();
    return next.startsOperand()
        && (next.opens() || next == Kind.ROOT || tokens.get(at - 1).kind() != Kind.NUMBER);
  }

  private boolean factor() {
    int first = at;
    while (peek().isAdditive() || peek() == Kind.ROOT) {
      at++;
    }
    int operand = at;
    if (!operand()) {
      return false;
    }
    while (peek() == Kind.FACTORIAL || peek() == Kind.SUPERSCRIPT) {
      postfix.add(tokens.get(at++));
    }
    for (int i = operand - 1; i >= first; i--) {
      Token prefix = tokens.get(i);
      postfix.add(
          prefix.kind() == Kind.ROOT
              ? prefix
              : prefix.as(prefix.kind() == Kind.PLUS ? Kind.PLUS_SIGN : Kind.MINUS_SIGN));
    }
    return true;
  }

  private boolean operand() {
    Kind kind = peek();
    if (kind == Kind.NUMBER) {
      postfix.add(tokens.get(at++));
      return true;
    }
    if (kind == Kind.FRACTION) {
      return fraction();
    }
    if (kind.opens()) {
      return group();
    }
    if (!kind.isArithmetic() && at < tokens.size()) {
      return unexpected();
    }
    return fail(
        at == tokens.size()
            ? "a number is missing after " + quoted(at - 1)
            : "a number is missing before " + quoted(at));
  }

  private boolean fraction() {
    Token command = tokens.get(at++);
    for (int argument = 0; argument < 2; argument++) {
      boolean digit = peek() == Kind.NUMBER && tokens.get(at).end() - tokens.get(at).start() == 1;
      if (!digit && peek() != Kind.OPEN_CURLY) {
        return fail(command.quoted(text) + " needs two parts in braces, as in \\frac{8}{3}");
      }
      if (!operand()) {
        return false;
      }
    }
    postfix.add(command.as(Kind.DIVIDE));
    return true;
  }

  private boolean group() {
    int open = at++;
    if (!quotient()) {
      return false;
    }
    if (tokens.get(open).kind().isClosedBy(peek())) {
      at++;
      return true;
    }
    if (at == tokens.size()) {
      return fail(quoted(open) + " is never closed; add its closing bracket");
    }
    return peek().closes()
        ? fail(quoted(open) + " is closed by " + quoted(at) + "; use brackets of one kind")
        : unexpected();
  }

  private boolean unexpected() {
    if (peek().closes()) {
      return fail(quoted(at) + " closes no bracket; remove it or add its opening bracket");
    }
    if (peek() == Kind.FRACTION) {
      return fail(
          quoted(at - 1) + " before a fraction could be a sum or a product; write the operator");
    }
    if (peek().startsOperand()) {
      return fail(
          (quoted(at - 1) + " and " + quoted(at) + " could be one number or two; ")
              + "join them, or write the operator that is missing");
    }
    if (peek() == Kind.MODIFIER) {
      return fail(
          quoted(at) + " changes what the answer says; use only numbers, + - * / and brackets");
    }
    return fail(quoted(at) + " is not arithmetic; use only numbers, + - * / and brackets");
  }

  private String quoted(int index) {
    return tokens.get(index).quoted(text);
  }

  private boolean fail(String why) {
    problem = why;
    return false;
  }
}
