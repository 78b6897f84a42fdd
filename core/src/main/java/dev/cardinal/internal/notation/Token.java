package dev.cardinal.internal.notation;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.arithmetic.Rational;

/**
 * One number, sign or word of a text.
 *
 * @param kind what it means
 * @param start where it begins in the text
 * @param end where it stops; equal to {@code start} for an implied multiplication
 * @param value the value of a number, and 0 for anything else
 * @param weak whether it is also an ordinary word, as "a", "one" and "over" are
 */
public record Token(Kind kind, int start, int end, Rational value, boolean weak) {
  Token(Kind kind, int start, int end) {
    this(kind, start, end, Rational.ZERO, false);
  }

  /** A sign that stands in no text. */
  public static Token of(Kind kind) {
    return new Token(kind, 0, 0);
  }

  /** A number that stands in no text. */
  public static Token of(Rational value) {
    return new Token(Kind.NUMBER, 0, 0, value, false);
  }

  Token as(Kind other) {
    return new Token(other, start, end, value, weak);
  }

  /** Whether the two say the same, wherever they stand. */
  public boolean means(Token other) {
    return kind == other.kind && value.equals(other.value);
  }

  /** This token as it was written, in quotes. */
  public String quoted(String text) {
    return quote(text.substring(start, end));
  }
}
