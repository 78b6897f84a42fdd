package dev.cardinal.js;

import org.teavm.jso.JSBody;

/** Gives TeaVM's library the double nearest to a decimal, as the host reads it. */
public final class BrowserDoubleSynthesizer {
  private BrowserDoubleSynthesizer() {}

  /** Takes 19 digits with no sign, and the power of ten of the first. */
  public static double synthesizeDouble(long digits, int power, boolean negative) {
    double size = read(Long.toUnsignedString(digits) + "e" + (power - 18));
    return negative ? -size : size;
  }

  @JSBody(params = "text", script = "return Number(text);")
  private static native double read(String text);
}
