package dev.cardinal.internal.platform;

import java.util.Random;

/** Draws as the specification of {@link Random} lays down, which TeaVM's does not. */
public final class PortableRandom {
  private final Random bits;

  public PortableRandom(long seed) {
    bits = new Random(seed);
  }

  public int nextInt(int bound) {
    int drawn;
    do {
      drawn = bits.nextInt() >>> 1;
    } while ((long) drawn - drawn % bound + bound > 1L << 31);
    return (bound & (bound - 1)) == 0 ? (int) (((long) bound * drawn) >> 31) : drawn % bound;
  }

  public boolean nextBoolean() {
    return bits.nextInt() < 0;
  }
}
