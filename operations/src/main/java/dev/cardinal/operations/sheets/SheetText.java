package dev.cardinal.operations.sheets;

import dev.cardinal.arithmetic.Extra;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Term;
import dev.cardinal.internal.platform.Matches;
import dev.cardinal.internal.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The words that a sheet chooses, and arithmetic as a school book writes it. */
public final class SheetText {
  private SheetText() {}

  static String title(PuzzleSet set) {
    return (set.goalCount() == 1 ? Phrase.SHEET_TITLE : Phrase.SHEET_TITLE_OF_RANGE)
        .text(set.goal(0));
  }

  static String instructions(Rules rules, boolean someUnsolvable) {
    Phrase use = rules.use() == Rules.Use.ALL ? Phrase.USE_ALL : Phrase.USE_SOME;
    Phrase steps =
        switch (rules.steps()) {
          case ANY -> Phrase.STEPS_ANY;
          case WHOLE -> Phrase.STEPS_WHOLE;
          case POSITIVE -> Phrase.STEPS_POSITIVE;
        };
    return use.text(signs(String.join(" ", Matches.characters(rules.operators()))))
        + String.join("", widerRules(rules).stream().map(sentence -> " " + sentence).toList())
        + (" " + steps.text())
        + (rules.unaryMinus() ? " " + Phrase.SIGNS_ALLOWED.text() : "")
        + (someUnsolvable ? " " + Phrase.MAY_BE_UNSOLVABLE.text() : "");
  }

  /** A sentence on the order, if it is fixed, and one on each extra. */
  public static List<String> widerRules(Rules rules) {
    List<String> sentences = new ArrayList<>();
    if (rules.order() == Rules.Order.FIXED) {
      sentences.add(Phrase.ORDER_FIXED.text());
    }
    rules.extras().forEach(extra -> sentences.add(allowed(extra).text()));
    return sentences;
  }

  private static Phrase allowed(Extra extra) {
    return switch (extra) {
      case POWER -> Phrase.POWER_ALLOWED;
      case ROOT -> Phrase.ROOT_ALLOWED;
      case FACTORIAL -> Phrase.FACTORIAL_ALLOWED;
      case JOIN -> Phrase.JOIN_ALLOWED;
      case POINT -> Phrase.POINT_ALLOWED;
    };
  }

  static String goal(Rational target) {
    return Phrase.SHEET_GOAL.text(number(target));
  }

  static String number(Object value) {
    return value.toString().replace('-', '−');
  }

  /** A solution with its value. The stroke of a fraction card has no spaces, and stays. */
  static String equation(Term solution) {
    String sum =
        solution
            .toString()
            .replace(" * ", " × ")
            .replace(" / ", " ÷ ")
            .replaceAll("sqrt\\(([\\d.]+|\\([-\\d/]+\\))\\)", "√$1")
            .replace("sqrt", "√");
    return number(sum + " = " + solution.value());
  }

  private static String signs(String ascii) {
    return number(ascii.replace('*', '×').replace('/', '÷'));
  }
}
