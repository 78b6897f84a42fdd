package dev.cardinal.internal.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;

/** Uses of regular expressions that TeaVM's class library lacks, or answers differently. */
public final class Matches {
  private Matches() {}

  /** As {@code split("")}, which in TeaVM starts with an empty part. */
  public static List<String> characters(String text) {
    return text.chars().mapToObj(c -> String.valueOf((char) c)).toList();
  }

  public static List<String> all(Matcher matcher) {
    List<String> found = new ArrayList<>();
    while (matcher.find()) {
      found.add(matcher.group());
    }
    return found;
  }

  /** The text with each match replaced by plain text. */
  public static String replace(Matcher matcher, Function<MatchResult, String> replacement) {
    StringBuffer text = new StringBuffer();
    while (matcher.find()) {
      matcher.appendReplacement(text, Matcher.quoteReplacement(replacement.apply(matcher)));
    }
    return matcher.appendTail(text).toString();
  }
}
