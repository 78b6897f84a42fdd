package dev.cardinal.internal.engine.whole;

import dev.cardinal.internal.platform.Ledger;
import java.util.Arrays;

/**
 * Collects whole numbers from 0, and hands them back sorted and without repeats. Most are small,
 * and a bit for each of those sorts them for free. One thread uses it, again and again.
 */
final class ValueSet {
  private static final int SMALL = 1 << 17;

  private final Ledger ledger;
  private final long[] small = new long[SMALL / 64];
  private long[] large = new long[64];
  private int largeCount;
  private long floor;
  private long ceiling;

  ValueSet(Ledger ledger) {
    ledger.charge(SMALL / 8);
    this.ledger = ledger;
  }

  /**
   * Sets the bounds: values below a floor of 0 or 1 are left out, and those over the ceiling may
   * be.
   */
  void start(long floor, long ceiling) {
    this.floor = floor;
    this.ceiling = ceiling;
  }

  void add(long value) {
    if (value < SMALL) {
      small[(int) value >>> 6] |= 1L << value;
    } else if (value <= ceiling) {
      if (largeCount == large.length) {
        ledger.charge(16L * largeCount);
        large = Arrays.copyOf(large, 2 * largeCount);
      }
      large[largeCount++] = value;
    }
  }

  /** Empties the set into an array. */
  long[] drain() {
    small[0] &= -1L << floor;
    Arrays.sort(large, 0, largeCount);
    int count = 0;
    for (int i = 0; i < largeCount; i++) {
      if (i == 0 || large[i] != large[i - 1]) {
        large[count++] = large[i];
      }
    }
    int smallCount = 0;
    for (long word : small) {
      smallCount += Long.bitCount(word);
    }
    long[] values = new long[smallCount + count];
    int at = 0;
    for (int word = 0; at < smallCount; word++) {
      for (long bits = small[word]; bits != 0; bits &= bits - 1) {
        values[at++] = 64L * word + Long.numberOfTrailingZeros(bits);
      }
      small[word] = 0;
    }
    System.arraycopy(large, 0, values, at, count);
    largeCount = 0;
    return values;
  }
}
