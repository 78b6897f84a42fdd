package dev.cardinal.internal.judge;

import dev.cardinal.arithmetic.Rational;
import java.util.List;

/** Pieces of messages, kept short however long the answer is. */
public final class Wording {
  public static final String BLANK = "there is no expression; write one such as 8 / (3 - 8 / 3)";

  private static final int LONGEST_NUMBER = 40;
  private static final int LONGEST_LIST = 20;

  private Wording() {}

  static String number(Rational value) {
    String whole = value.toString();
    return whole.length() <= LONGEST_NUMBER ? whole : whole.substring(0, LONGEST_NUMBER) + "...";
  }

  /** One or more numbers, as in "3, 4 and 8". */
  static String list(List<Rational> values) {
    int shown = Math.min(values.size(), LONGEST_LIST);
    StringBuilder list = new StringBuilder(number(values.get(0)));
    for (int i = 1; i < shown; i++) {
      list.append(i == values.size() - 1 ? " and " : ", ").append(number(values.get(i)));
    }
    return shown < values.size() ? list + " and more" : list.toString();
  }

  /** The start of a sentence about these numbers: "3 is" or "3 and 4 are". */
  static String subject(List<Rational> values) {
    return list(values) + (values.size() == 1 ? " is" : " are");
  }

  static String times(int count) {
    return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
  }
}
