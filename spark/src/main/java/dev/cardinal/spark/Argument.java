package dev.cardinal.spark;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.arithmetic.Cards;
import dev.cardinal.arithmetic.HandReader;
import dev.cardinal.error.CardinalException;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;

/**
 * A value that is not null, in Spark's internal form. It is read here and not cast by Spark, whose
 * casts would drop a fraction or, in ANSI mode, fail the job.
 */
record Argument(Object value, DataType type) {
  private static final int MOST_DIGITS = 18;

  // As for a card, 24.0 is whole, but 1.000 may mean a thousand.
  private static final Pattern WHOLE = Pattern.compile("([-+]?)(?=\\d)0*+(\\d*+)(?:\\.00?)?");

  /** The text of a string, or a number's exact digits. */
  String text() {
    if (value instanceof Decimal decimal) {
      return decimal.toJavaBigDecimal().stripTrailingZeros().toPlainString();
    }
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      if (Double.isFinite(number) && number == Math.rint(number)) {
        return new BigDecimal(number).toPlainString();
      }
    }
    return value.toString();
  }

  HandReader.Reading hand(HandReader reader) {
    if (!(type instanceof ArrayType arrayType)) {
      return reader.read(text());
    }
    ArrayData array = (ArrayData) value;
    DataType element = arrayType.elementType();
    long[] cards = new long[array.numElements()];
    for (int i = 0; i < cards.length; i++) {
      if (array.isNullAt(i)) {
        throw CardinalException.invalid(
            "card " + (i + 1) + " is null; use a whole number from 0, or one of A T J Q K");
      }
      cards[i] = Cards.parseCard(new Argument(array.get(i, element), element).text().strip());
    }
    return reader.read(cards);
  }

  long whole(String name) {
    String text = text().strip();
    Matcher parts = WHOLE.matcher(text);
    if (!parts.matches()) {
      throw CardinalException.invalid(
          name + " cannot be " + quote(text) + "; give a whole number, such as 24");
    }
    if (parts.group(2).length() > MOST_DIGITS) {
      throw tooLarge(name);
    }
    return Long.parseLong(parts.group(1) + "0" + parts.group(2));
  }

  int integer(String name) {
    long number = whole(name);
    if (number != (int) number) {
      throw tooLarge(name);
    }
    return (int) number;
  }

  boolean flag(String name) {
    String text = text().strip();
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw CardinalException.invalid(name + " cannot be " + quote(text) + "; give true or false");
    }
    return Boolean.parseBoolean(text);
  }

  private CardinalException tooLarge(String name) {
    return CardinalException.overLimit(
        name + " " + quote(text()) + " is past every limit; give a number nearer to 0");
  }
}
