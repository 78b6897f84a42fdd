package dev.cardinal.operations.arithmetic;

import java.util.Arrays;
import java.util.stream.LongStream;

/** A range of whole numbers, cut into few enough bands for a chart. */
public final class Bands {
  private static final int MOST = 15;
  private static final int[] ROUND_FACTORS = {1, 2, 5};

  private final long[] starts;
  private final long end;

  /** Bands that begin at these rising numbers, the last of which runs to the end. */
  Bands(long[] starts, long end) {
    this.starts = starts;
    this.end = end;
  }

  /** Bands of one round width; the last may be narrower. */
  public static Bands even(long from, long to) {
    for (long power = 1; ; power *= 10) {
      for (int factor : ROUND_FACTORS) {
        long width = factor * power;
        if ((to - from) / width < MOST) {
          return new Bands(
              LongStream.iterate(from, at -> at <= to, at -> at + width).toArray(), to);
        }
      }
    }
  }

  /** The number of bands. */
  public int count() {
    return starts.length;
  }

  /** The lowest number of a band. */
  public long from(int band) {
    return starts[band];
  }

  /** The highest number of a band. */
  public long to(int band) {
    return band + 1 < starts.length ? starts[band + 1] - 1 : end;
  }

  /** How many numbers a band holds. */
  public long width(int band) {
    return to(band) - from(band) + 1;
  }

  /** The band that holds a number of the range. */
  public int of(long number) {
    int at = Arrays.binarySearch(starts, number);
    return at >= 0 ? at : -at - 2;
  }
}
