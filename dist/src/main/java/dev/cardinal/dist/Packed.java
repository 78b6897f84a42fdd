package dev.cardinal.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A file of a package. Its path has forward slashes on every platform. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Packed(String path, byte[] bytes, boolean runs) {
  static Packed text(String path, String text) {
    return new Packed(path, text.getBytes(UTF_8), false);
  }

  Packed under(String folder) {
    return new Packed(folder + path, bytes, runs);
  }

  /** Its Unix type and permissions. */
  int mode() {
    return runs ? 0100755 : 0100644;
  }
}
