package dev.cardinal.operations.sheets;

import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.internal.platform.Matches;
import dev.cardinal.internal.words.Phrase;

/** The words that a sheet chooses, and arithmetic as a school book writes it. */
final class SheetText {
  private SheetText() {}

  static String title(Targets targets) {
    return (targets.count() == 1 ? Phrase.SHEET_TITLE : Phrase.SHEET_TITLE_OF_RANGE)
        .text(targets.from());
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
        + (" " + steps.text())
        + (rules.unaryMinus() ? " " + Phrase.SIGNS_ALLOWED.text() : "")
        + (someUnsolvable ? " " + Phrase.MAY_BE_UNSOLVABLE.text() : "");
  }

  static String goal(long target) {
    return Phrase.SHEET_GOAL.text(signs(Long.toString(target)));
  }

  static String signs(String ascii) {
    return ascii.replace('*', '×').replace('/', '÷').replace('-', '−');
  }
}
