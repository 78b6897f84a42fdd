package dev.cardinal.internal.notation;

import org.jspecify.annotations.Nullable;

/**
 * The part of a model's response that it marked as its answer. Each finder takes linear time, and
 * returns null where there is no such mark.
 *
 * @param text that part
 * @param isWorking whether it is all the working that leads to a marked result
 */
public record Marked(String text, boolean isWorking) {
  private static final String BOXED = "\\boxed";
  private static final String LABEL = "answer";

  /** What may stand between a label and its colon, or around nothing on a line. */
  private static final String DECORATION = " \t\r\u00a0*_\"'}#";

  /** Pairs of marks that open and close a quoted block. */
  private static final String[][] QUOTES = {
    {"```", "```"}, {"$$", "$$"}, {"\\[", "\\]"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}
  };

  /** What follows the last closing think tag, up to any opening one. */
  public static String withoutThinking(String response) {
    int closed = lastTag(response, "</think>", response.length());
    String rest = closed < 0 ? response : response.substring(closed + "</think>".length());
    for (int at = rest.indexOf('<'); at >= 0; at = rest.indexOf('<', at + 1)) {
      if (has(rest, at, "<think>")) {
        return rest.substring(0, at);
      }
    }
    return rest;
  }

  /** The last answer block, or else the last box, or else what follows the last label. */
  public static @Nullable Marked any(String text) {
    Marked found = tagged(text);
    found = found != null ? found : boxed(text, true);
    return found != null ? found : labelled(text);
  }

  /** The inside of the last answer block. */
  public static @Nullable Marked tagged(String text) {
    int open = lastTag(text, "<answer>", lastTag(text, "</answer>", text.length()));
    if (open < 0) {
      return null;
    }
    int close = text.indexOf('<', open + 1);
    while (!has(text, close, "</answer>")) {
      close = text.indexOf('<', close + 1);
    }
    return new Marked(text.substring(open + "<answer>".length(), close), false);
  }

  /**
   * The inside of the last box that is closed, with any arithmetic that adjoins the box.
   *
   * @param withWorking whether a box around a mere result stands for the working that leads to it
   */
  public static @Nullable Marked boxed(String text, boolean withWorking) {
    // A box that runs into one that is never closed is not closed either.
    int limit = text.length();
    for (int box = text.lastIndexOf(BOXED); box >= 0; box = text.lastIndexOf(BOXED, box - 1)) {
      int open = skip(text, box + BOXED.length(), " ");
      if (text.startsWith("{", open)) {
        int close = closingBrace(text, open, limit);
        if (close >= 0) {
          return Surroundings.ofBox(text, box, open, close, withWorking);
        }
        limit = box;
      }
    }
    return null;
  }

  /** The first line or quoted block after the last "Answer:", and the lines that go on from it. */
  private static @Nullable Marked labelled(String text) {
    for (int colon = text.length() - 1; colon >= 0; colon--) {
      if (Source.plain(text.charAt(colon)) == ':') {
        int end = colon;
        while (end > 0 && DECORATION.indexOf(text.charAt(end - 1)) >= 0) {
          end--;
        }
        if (has(text, end - LABEL.length(), LABEL)) {
          return block(text, skip(text, colon + 1, " \t\r\n\u00a0*_}#"));
        }
      }
    }
    return null;
  }

  private static @Nullable Marked block(String text, int start) {
    if (start == text.length()) {
      return null;
    }
    boolean bullet = text.startsWith("- ", start) && text.charAt(start - 1) == '\n';
    int first = firstBlockEnd(text, start);
    int end = Surroundings.endOfSteps(text, start, first);
    return new Marked(text.substring(bullet && end == first ? start + 2 : start, end), false);
  }

  private static int firstBlockEnd(String text, int start) {
    for (String[] quote : QUOTES) {
      if (text.startsWith(quote[0], start)) {
        int close = text.indexOf(quote[1], start + quote[0].length());
        return close < 0 ? text.length() : close + quote[1].length();
      }
    }
    int end = lineEnd(text, start);
    while (text.startsWith(">", start) && text.startsWith("\n>", end)) {
      end = lineEnd(text, end + 1);
    }
    return end;
  }

  static int lineEnd(String text, int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  private static int closingBrace(String text, int open, int limit) {
    int depth = 0;
    for (int at = open; at < limit; at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        at++;
      } else if (c == '{') {
        depth++;
      } else if (c == '}' && --depth == 0) {
        return at;
      }
    }
    return -1;
  }

  private static int lastTag(String text, String tag, int before) {
    int at = text.lastIndexOf('<', before - 1);
    while (at >= 0 && !has(text, at, tag)) {
      at = text.lastIndexOf('<', at - 1);
    }
    return at;
  }

  private static boolean has(String text, int at, String word) {
    return text.regionMatches(true, at, word, 0, word.length());
  }

  private static int skip(String text, int from, String characters) {
    int at = from;
    while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }
}
