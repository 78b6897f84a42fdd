package dev.cardinal.operations.sheets;

import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.internal.platform.Matches;

/** All the words on a sheet, and arithmetic as a school book writes it. */
final class SheetText {
  static final String NAME = "Name";
  static final String DATE = "Date";
  static final String DOTS = "More dots mean harder";
  static final String KEY = "Answer key";
  static final String KEY_NOTE = "Any other answer that follows the rules is right too.";
  static final String NO_SOLUTION = "No solution";

  private SheetText() {}

  static String title(Targets targets) {
    return targets.count() == 1 ? "Can you make " + targets.from() + "?" : "Hit the target";
  }

  static String version(int number) {
    return "Version " + number;
  }

  static String page(int number, int pages) {
    return "Page " + number + " of " + pages;
  }

  static String seed(long seed) {
    return "Seed " + seed;
  }

  static String goalFrom(long target, String cards) {
    return goal(target) + " from " + cards;
  }

  static String instructions(Rules rules, boolean someUnsolvable) {
    String use =
        switch (rules.use()) {
          case ALL -> "Use every card exactly once";
          case SOME -> "Use any of the cards, each at most once,";
        };
    String steps =
        switch (rules.steps()) {
          case ANY -> "Fractions and negative numbers are allowed.";
          case WHOLE -> "No step may make a fraction or a negative number.";
          case POSITIVE -> "Each step must make a whole number above 0.";
        };
    String operators = signs(String.join(" ", Matches.characters(rules.operators())));
    return (use + " with " + operators + " and brackets. " + steps)
        + (rules.unaryMinus() ? " A minus sign may stand before a card or a bracket." : "")
        + (someUnsolvable ? " Beware: a puzzle may have no solution. If so, say so." : "");
  }

  static String goal(long target) {
    return "Make " + signs(Long.toString(target));
  }

  static String signs(String ascii) {
    return ascii.replace('*', '×').replace('/', '÷').replace('-', '−');
  }
}
