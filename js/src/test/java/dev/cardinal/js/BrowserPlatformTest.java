package dev.cardinal.js;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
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
}
