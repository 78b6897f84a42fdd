package dev.cardinal.app.judging;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Turns a file of one language into a program with its harness, in a folder of its own. */
abstract class Toolchain {
  private static final long COMPILE_SECONDS = 120;
  private static final int MOST_LINES_KEPT = 20;

  final Exercise exercise;
  final Source source;
  final Path folder;

  Toolchain(Exercise exercise, Source source, Path folder) {
    this.exercise = exercise;
    this.source = source;
    this.folder = folder;
  }

  static Toolchain of(Exercise exercise, Source source, Path folder) {
    String name = source.name();
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "java" -> new JavaToolchain(exercise, source, folder);
      case "cpp", "cc", "cxx" -> new CppToolchain(exercise, source, folder);
      case "py" -> new PythonToolchain(exercise, source, folder);
      default ->
          throw CardinalException.invalid(
              "cannot judge "
                  + quote(name)
                  + "; give a .java, .cpp or .py file, or take the cases with --cases FILE");
    };
  }

  /** Compiles what needs it, and returns the command that starts the harness. */
  abstract List<String> build() throws IOException, Unfit;

  /** What the file must define, as the site's template has it. */
  abstract String signature();

  /** The error for a file that does not define it. */
  final Unfit missing(List<String> details) {
    return new Unfit(quote(source.name()) + " must define " + signature(), details);
  }

  final Unfit broken(List<String> details) {
    return new Unfit(quote(source.name()) + " does not compile", details);
  }

  /** A program with words of our own, none of which holds a space. */
  static List<String> command(Path program, String words) {
    return Stream.concat(Stream.of(program.toString()), Stream.of(words.split(" "))).toList();
  }

  /** Runs a compiler, and returns the start of what it said if it failed. */
  final Optional<List<String>> complaints(List<String> command) throws IOException, Unfit {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(COMPILE_SECONDS);
    List<String> said = new ArrayList<>();
    try (Child compiler = new Child(command, folder)) {
      for (var line = compiler.line(deadline); line.isPresent(); line = compiler.line(deadline)) {
        if (said.size() < MOST_LINES_KEPT) {
          said.add(line.get());
        }
      }
      return compiler.exitCode() == 0 ? Optional.empty() : Optional.of(said);
    } catch (TimeoutException e) {
      throw new Unfit(quote(source.name()) + " takes over two minutes to compile", said);
    }
  }

  /** Copies a resource of Cardinal's into the folder. */
  final void unpack(String resource, String as) throws IOException {
    Path copy = folder.resolve(as);
    Files.createDirectories(Objects.requireNonNull(copy.getParent()));
    try (InputStream in = Toolchain.class.getResourceAsStream("/" + resource)) {
      Files.copy(Objects.requireNonNull(in), copy);
    }
  }
}
