package dev.cardinal.js;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.operations.sheets.Press;
import java.util.function.UnaryOperator;

/**
 * Lists what a worksheet draws, set in a fixed-pitch font. Each line has the name of a mark, its
 * measures in hundredths, and any text.
 */
final class Drawing implements Press {
  private static final float PITCH = 0.6f;

  private final UnaryOperator<String> compose;
  private final StringBuilder lines = new StringBuilder();

  Drawing(UnaryOperator<String> compose) {
    this.compose = compose;
  }

  private void add(String mark, String text, float... measures) {
    lines.append(mark);
    for (float measure : measures) {
      lines.append(' ').append(Math.round(measure * 100));
    }
    lines.append(text.isEmpty() ? "" : " " + text).append('\n');
  }

  @Override
  public String composed(String text) {
    return compose.apply(text);
  }

  @Override
  public boolean draws(int character) {
    return !Character.isISOControl(character);
  }

  @Override
  public float width(String text, float size) {
    return text.length() * size * PITCH;
  }

  @Override
  public void newPage(float width, float height) {
    add("page", "", width, height);
  }

  @Override
  public void text(String text, float size, float x, float baseline) {
    add("text", text, size, x, baseline);
  }

  @Override
  public void bold(String text, float size, float x, float baseline) {
    add("bold", text, size, x, baseline);
  }

  @Override
  public void rule(float from, float to, float y, float shade) {
    add("rule", "", from, to, y, shade);
  }

  @Override
  public void box(float x, float y, float wide, float high, float radius, float shade) {
    add("box", "", x, y, wide, high, radius, shade);
  }

  @Override
  public void dot(float x, float y, float across, boolean filled) {
    add(filled ? "dot" : "ring", "", x, y, across);
  }

  @Override
  public byte[] finish(String title, long id) {
    return lines.toString().getBytes(UTF_8);
  }

  @Override
  public void close() {}
}
