package dev.cardinal.internal.platform;

/** What a JVM offers and a browser does not. */
public final class Platform {
  private Platform() {}

  /** The upper 64 bits of the signed product. */
  public static long multiplyHigh(long a, long b) {
    return Math.multiplyHigh(a, b);
  }
}
