package dev.cardinal.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The part of the running JDK that the command needs. */
final class TrimmedRuntime {
  /** What jdeps finds in the app and its libraries, and the encodings that files may have. */
  private static final String MODULES =
      "java.desktop,java.logging,java.management,java.naming,java.security.jgss,java.sql,"
          + "jdk.charsets,jdk.unsupported";

  private static final Path JDK = Path.of(System.getProperty("java.home"));

  private TrimmedRuntime() {}

  /** Links it in a folder, and returns its files, licences included, under {@code runtime/}. */
  static List<Packed> link(Path folder) throws IOException, InterruptedException {
    try {
      jlink(folder, "--strip-debug");
    } catch (IOException withoutObjcopy) {
      jlink(folder, "--strip-java-debug-attributes");
    }
    // Class data, for a quick start where the launcher can save none of its own.
    run(folder.resolve("bin/java").toString(), "-Xshare:dump");

    List<Packed> files = new ArrayList<>();
    for (Path file : contents(folder, Comparator.naturalOrder())) {
      // A wheel holds no links, so a link is packed as the file that it names.
      if (Files.isRegularFile(file)) {
        String path = "runtime/" + folder.relativize(file).toString().replace('\\', '/');
        files.add(new Packed(path, Files.readAllBytes(file), Files.isExecutable(file)));
      }
    }
    return files;
  }

  private static void jlink(Path folder, String strip) throws IOException, InterruptedException {
    if (Files.exists(folder)) {
      for (Path file : contents(folder, Comparator.reverseOrder())) {
        // Windows deletes no read-only file.
        if (!Files.isSymbolicLink(file)) {
          file.toFile().setWritable(true);
        }
        Files.delete(file);
      }
    }
    run(
        JDK.resolve("bin/jlink").toString(),
        "--add-modules=" + MODULES,
        strip,
        "--no-header-files",
        "--no-man-pages",
        "--output=" + folder);
  }

  private static List<Path> contents(Path folder, Comparator<Path> order) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted(order).toList();
    }
  }

  private static void run(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed:\n" + said);
    }
  }
}
