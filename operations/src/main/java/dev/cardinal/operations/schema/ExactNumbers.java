package dev.cardinal.operations.schema;

import dev.cardinal.arithmetic.HandReader;
import dev.cardinal.arithmetic.Rational;
import java.util.List;
import java.util.regex.Pattern;

/** Cards and targets in a tree, where a whole one is a number and any other is a string. */
public final class ExactNumbers {
  /** What no JSON number looks like: 2/3, ½ and .5. */
  private static final Pattern FRACTION = Pattern.compile("[/⁄∕／¼-¾⅐-⅞]|^\\D?\\.\\d");

  private ExactNumbers() {}

  /** The value of a number or of its text, in time linear in that text. */
  public static Rational read(Object value, String name) {
    if (value instanceof Long || value instanceof Integer) {
      return Rational.of(((Number) value).longValue());
    }
    return value instanceof String text && FRACTION.matcher(text.strip()).find()
        ? HandReader.readNumber(text)
        : WholeNumbers.decimal(value, name);
  }

  /** A {@link Type.Basic#NUMBER} as a tree holds it. */
  public static Object tree(Rational number) {
    return number.isInteger() ? Long.valueOf(number.longValueExact()) : number.toString();
  }

  /** {@link Type.Basic#CARDS} as a tree holds them. */
  public static List<Object> tree(List<Rational> cards) {
    return Shape.each(
        cards,
        card -> card.isInteger() ? Integer.valueOf((int) card.longValueExact()) : card.toString());
  }
}
