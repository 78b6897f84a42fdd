package dev.cardinal.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PortableRandomTest {
  @Test
  void drawsAsTheJdkDoes() {
    Random jdk = new Random(7);
    PortableRandom portable = new PortableRandom(7);
    for (int i = 1; i < 500; i++) {
      for (int bound : new int[] {i, 1 << 30, (1 << 30) + i, Integer.MAX_VALUE}) {
        assertThat(portable.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
      }
      assertThat(portable.nextBoolean()).isEqualTo(jdk.nextBoolean());
    }
  }
}
