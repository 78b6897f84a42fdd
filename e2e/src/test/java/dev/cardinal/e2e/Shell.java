package dev.cardinal.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a shell command did. In the command, {@code $CARDINAL} is the launcher of this checkout. */
record Shell(int code, String out, String err) {
  static final Path ROOT = Path.of(System.getProperty("cardinal.root"));

  /** Runs a command in a folder, which also receives its output. */
  static Shell run(Path folder, String command) throws IOException, InterruptedException {
    Path out = Files.createTempFile(folder, "out", "");
    Path err = Files.createTempFile(folder, "err", "");
    Process process =
        prepare(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
      return new Shell(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  /** Lets JUnit remove a temporary folder, and spares its warning of each link that leads out. */
  static void release(Path folder) throws IOException, InterruptedException {
    run(folder, "chmod -R u+w .; find . -type l -exec rm {} +");
  }

  static ProcessBuilder prepare(String command) {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", command);
    builder.environment().put("ROOT", ROOT.toString());
    builder.environment().put("CARDINAL", ROOT.resolve("cardinal").toString());
    return builder;
  }
}
