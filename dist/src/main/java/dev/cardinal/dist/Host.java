package dev.cardinal.dist;

import java.util.Locale;

/** The platform that a runtime is for, in the words of the JDK that links it. */
record Host(String system, String processor) {
  static Host current() {
    String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String arch = System.getProperty("os.arch");
    return new Host(
        name.startsWith("mac") ? "macos" : name.split(" ", -1)[0],
        arch.equals("amd64") ? "x86_64" : arch);
  }

  /** Such as {@code linux-x86_64}. */
  String label() {
    return system + "-" + processor;
  }

  /**
   * The platform tag that pip accepts here. It is not manylinux, which the JDK does not promise.
   */
  String wheelTag() {
    String arm64 = processor.replace("aarch64", "arm64");
    return switch (system) {
      case "macos" -> "macosx_11_0_" + arm64;
      case "windows" -> processor.equals("x86") ? "win32" : "win_" + arm64.replace("x86_", "amd");
      default -> system + "_" + processor;
    };
  }
}
