package dev.cardinal.internal.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways to say that a puzzle has no solution. */
final class GivingUp {
  /** Neither letters nor numbers. TeaVM's regular expressions lack the class of all numbers. */
  private static final String DECORATION = "[^\\p{L}\\p{Nd}\\p{Nl}\\p{No}]{0,9}";

  private static final Pattern PHRASE =
      Pattern.compile(
          "(?i)\\b(?:no[ _-](?:(?:valid|possible|such|exact) )?(?:solutions?|expression|way(?! of))"
              + "|(?<!not )(?<!n['’]t )(?:impossible|unsolvable|insoluble)"
              + "|(?:not|isn['’]t|doesn['’]t) (?:possible|solvable|have (?:a|any) solution)"
              + "|(?:cannot|can['’]t|can not) be (?:solved|made|done|reached|formed|achieved))\\b"
              + ("|^" + DECORATION + "(?:none|n/a|no answer|不可能|无|没有)" + DECORATION + "$")
              + "|(?<![是非])[无無]解|(?<!不)是无解|没有(?:解(?![释析决])|答案)|无法(?:得到|算出|得出)|算不出"
              + "|(?:해|답)[가이]? ?없|불가능");

  /** Marks a line that only speaks of giving up, as a prompt does, or that hedges. */
  private static final Pattern CONDITION =
      Pattern.compile(
          "(?i)\\b(?:if|when|whether|unless|otherwise|either|without|for me|(?:not|don.t) think)\\b|[?？]|如果|是否");

  private GivingUp() {}

  /** Where a line last gives up, or -1. */
  static int lastIn(String line) {
    int last = -1;
    for (Matcher phrase = PHRASE.matcher(line); phrase.find(); ) {
      last = phrase.start();
    }
    return last >= 0 && CONDITION.matcher(line).find() ? -1 : last;
  }
}
