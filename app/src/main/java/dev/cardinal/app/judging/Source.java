package dev.cardinal.app.judging;

import static dev.cardinal.error.CardinalException.quote;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.app.files.Failures;
import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A learner's file, under the name that was typed. */
public record Source(String name, String text) {
  private static final int MOST_BYTES = 1 << 20;

  /**
   * Reads UTF-8, or UTF-16 with its mark. Other encodings spoil only comments and strings, and the
   * compiler refuses anything else that they touch.
   */
  public static Source read(String name) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(Path.of(name))) {
      bytes = in.readNBytes(MOST_BYTES + 1);
    } catch (IOException | InvalidPathException e) {
      throw CardinalException.invalid("cannot read " + quote(name) + ": " + Failures.cause(e));
    }
    if (bytes.length > MOST_BYTES) {
      throw CardinalException.overLimit(quote(name) + " is over 1 MB; give just the solution");
    }
    boolean wide = bytes.length > 1 && (bytes[0] & bytes[1] & 0xfe) == 0xfe;
    return new Source(name, new String(bytes, wide ? UTF_16 : UTF_8).replaceFirst("^\uFEFF", ""));
  }
}
