package dev.cardinal.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BrowserPlatformTest {
  @Test
  void theWideProductIsTheJvms() {
    LongStream edges =
        LongStream.of(0, 1, -1, 0xFFFFFFFFL, 1L << 32, Long.MIN_VALUE, Long.MAX_VALUE);
    long[] values = LongStream.concat(edges, new Random(1).longs(100)).toArray();
    for (long a : values) {
      for (long b : values) {
        assertThat(BrowserPlatform.multiplyHigh(a, b))
            .as("%d * %d", a, b)
            .isEqualTo(Math.multiplyHigh(a, b));
      }
    }
  }

  @Test
  void logarithmsAndPowersHaveTheBitsOfStrictMath() {
    Random random = new Random(1);
    DoubleStream.of(0, -0.0, 1, -1, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE)
        .forEach(BrowserPlatformTest::compare);
    DoubleStream.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)
        .forEach(BrowserPlatformTest::compare);
    for (int i = 0; i < 200_000; i++) {
      compare(i);
      compare(Double.longBitsToDouble(random.nextLong()));
      compare(Double.longBitsToDouble(random.nextLong() >>> 12));
      compare(random.nextDouble(-750, 750));
      compare(random.nextDouble(-3, 3));
      compare(Math.scalb(1 + random.nextDouble(-1e-5, 1e-5), random.nextInt(-30, 4)));
    }
  }

  private static void compare(double x) {
    assertEquals(StrictMath.log(x), BrowserPlatform.log(x), () -> "log " + x);
    assertEquals(StrictMath.exp(x), BrowserPlatform.exp(x), () -> "exp " + x);
  }
}
