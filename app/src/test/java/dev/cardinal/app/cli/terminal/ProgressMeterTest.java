package dev.cardinal.app.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class ProgressMeterTest {
  private static String drawn(boolean onATerminal) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            err,
            false,
            onATerminal);
    try (ProgressMeter meter = new ProgressMeter(terminal, 0)) {
      meter.begin("hands", 2);
      meter.advance();
      meter.advance();
    }
    return err.toString(UTF_8);
  }

  @Test
  void drawsABarAndWipesIt() {
    assertThat(drawn(true)).contains("hands", "2/2").endsWith("\r\033[K\033[?7l\033[?7h");
  }

  @Test
  void drawsNothingElsewhere() {
    assertThat(drawn(false)).isEmpty();
  }
}
