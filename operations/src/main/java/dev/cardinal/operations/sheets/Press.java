package dev.cardinal.operations.sheets;

import java.util.ArrayList;
import java.util.List;

/** One document to draw on in black and grey, measured in points from a page's top left corner. */
public interface Press extends AutoCloseable {
  float BLACK = 0;
  float GREY = 0.55f;

  /** Text with its accents joined to their letters, wherever one character stands for both. */
  String composed(String text);

  /** Whether the font has this character, and can set it from left to right. */
  boolean draws(int character);

  float width(String text, float size);

  /** Starts the page that all later drawing goes on. */
  void newPage(float width, float height);

  void text(String text, float size, float x, float baseline);

  void bold(String text, float size, float x, float baseline);

  void rule(float from, float to, float y, float shade);

  void box(float x, float y, float wide, float high, float radius, float shade);

  void dot(float x, float y, float across, boolean filled);

  /** The document, whose bytes depend on these arguments and on what was drawn, and no more. */
  byte[] finish(String title, long id);

  @Override
  void close();

  default void textBefore(String text, float size, float right, float baseline) {
    text(text, size, right - width(text, size), baseline);
  }

  /** Breaks text into lines at spaces, and inside a word only if that is wider than a line. */
  default List<String> wrap(String text, float size, float room) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    float used = 0;
    int at = 0;
    while (at < text.length()) {
      used += width(text.substring(at, at + 1), size);
      if (used > room && at > start) {
        int space = text.lastIndexOf(' ', at);
        lines.add(text.substring(start, space > start ? space : at));
        start = space > start ? space + 1 : at;
        at = start;
        used = 0;
      } else {
        at++;
      }
    }
    if (start < text.length()) {
      lines.add(text.substring(start));
    }
    return lines;
  }
}
