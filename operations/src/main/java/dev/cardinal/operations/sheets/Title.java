package dev.cardinal.operations.sheets;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.error.CardinalException;
import java.util.List;
import java.util.Locale;

/** A title that is known to fit: on one line if smaller letters allow, and else on several. */
record Title(List<String> lines, float size) {
  private static final int LONGEST = 120;
  private static final int LARGEST = 22;
  private static final int SMALLEST = 14;

  static Title fit(String given, Press press, float room) {
    String text = press.composed(given).replaceAll("\\s+", " ").strip();
    int length = text.codePointCount(0, text.length());
    if (length > LONGEST) {
      throw CardinalException.overLimit(
          "the title " + quote(text) + " has " + length + " characters; give at most " + LONGEST);
    }
    for (int character : text.codePoints().toArray()) {
      if (!press.draws(character)) {
        String hex = Integer.toHexString(character).toUpperCase(Locale.ROOT);
        throw CardinalException.invalid(
            ("the title holds " + quote(new String(Character.toChars(character))))
                + (" (U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + "),")
                + " which the worksheet's font cannot draw;"
                + " write it in Latin, Greek or Cyrillic letters");
      }
    }
    int size = LARGEST;
    while (size > SMALLEST && press.width(text, size) > room) {
      size--;
    }
    return new Title(press.wrap(text, size, room), size);
  }

  /** How far down the page the last line stands. */
  float foot() {
    return Paper.MARGIN + size * 1.2f * Math.max(1, lines.size()) - 8;
  }

  void draw(Press press) {
    for (int i = 0; i < lines.size(); i++) {
      press.bold(lines.get(i), size, Paper.MARGIN, foot() - size * 1.2f * (lines.size() - 1 - i));
    }
  }
}
