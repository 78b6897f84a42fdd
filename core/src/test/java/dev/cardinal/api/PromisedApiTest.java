package dev.cardinal.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardinal.Classics;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.cmp.JarArchiveComparatorOptions.OverrideCompatibilityChange;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiSemanticVersionLevel;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares the exported packages with stubs of all that they have promised: by japicmp, and by
 * compiling a switch over all promised cases of each enum and sealed type.
 */
class PromisedApiTest {
  private static final Path PROMISED =
      Path.of(System.getProperty("cardinal.root"), "core/src/test/promised-api.txt");

  @TempDir static Path folder;
  private static Path classes;
  private static List<String> exported;
  private static JApiCmpArchive today;

  @BeforeAll
  static void packTheExportedPackages() throws Exception {
    classes = Path.of(Classics.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    exported = new ArrayList<>();
    try (InputStream module = Files.newInputStream(classes.resolve("module-info.class"))) {
      for (ModuleDescriptor.Exports export : ModuleDescriptor.read(module).exports()) {
        if (!export.isQualified()) {
          exported.addAll(classFiles(export.source()));
        }
      }
    }
    exported.sort(null);
    today = pack(classes, exported);
    if (Boolean.getBoolean("cardinal.record")) {
      Files.writeString(PROMISED, stubs().strip() + "\n");
    }
  }

  @Test
  void nothingPromisedIsBroken() throws IOException {
    assertThat(breaks(Files.readString(PROMISED))).as("breaks of %s", PROMISED).isEmpty();
  }

  @Test
  void aRemovalOrANewTypeIsABreakAndAnAdditionIsNot() throws IOException {
    String earlier =
        """
        package dev.cardinal;
        public final class Classics { private Classics() {} public static void gone() {} }
        package dev.cardinal.arithmetic;
        public final class Limits { private Limits() {} public static final long CARD = 0; }
        package dev.cardinal.internal.search;
        public final class Unexported {}
        package dev.cardinal.arithmetic;
        public interface Expression {}
        package dev.cardinal.solving;
        public enum Status { SOLVABLE }
        """;
    assertThat(breaks(earlier))
        .contains("gone()", "CARD", "Unexported")
        .doesNotContain("Expression", "Status");
  }

  @Test
  void aSwitchOverAllPromisedCasesStillCompiles() throws Exception {
    assertThat(brokenSwitches(Files.readString(PROMISED))).as("gained or lost cases").isEmpty();
  }

  @Test
  void aNewCaseOfAnEnumOrASealedTypeIsABreak() throws Exception {
    String earlier =
        """
        package dev.cardinal.solving;
        public enum Status { SOLVABLE, UNSOLVABLE }
        package dev.cardinal.solving;
        public enum Reason { TIME, MEMORY, INTERRUPTED }
        package dev.cardinal.arithmetic;
        public final class Rules { public enum Use { ALL } }
        package dev.cardinal.arithmetic;
        public sealed interface Expression {
          record Card() implements Expression {}
          record Binary() implements Expression {}
        }
        """;
    assertThat(brokenSwitches(earlier))
        .contains("Status value", "Rules.Use value", "Expression value")
        .doesNotContain("Reason");
  }

  /** What javac says of today's classes, given switches that were complete for these stubs. */
  private static String brokenSwitches(String stubs) throws Exception {
    List<Class<?>> types = new ArrayList<>();
    Path program = Files.createTempDirectory(folder, "caller").resolve("Caller.java");
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {compile(stubs).toUri().toURL()}, null)) {
      for (String source : sources(stubs)) {
        types.add(loader.loadClass(source.split("[ ;]", 3)[1] + "." + simpleName(source)));
      }
      Files.writeString(program, Switches.source(types.stream()));
    }
    // Java 17 has switches over sealed types as a preview.
    String release = Integer.toString(Runtime.version().feature());
    return complaints(
        "javac",
        List.of(
            "-proc:none",
            "--enable-preview",
            "--release",
            release,
            "-cp",
            classes.toString(),
            program.toString()));
  }

  private static List<String> classFiles(String packageName) throws IOException {
    try (Stream<Path> files = Files.list(classes.resolve(packageName.replace('.', '/')))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> packageName.replace('.', '/') + "/" + file.getFileName())
          .filter(name -> name.endsWith(".class") && !name.endsWith("-info.class"))
          .toList();
    }
  }

  private static String stubs() throws ClassNotFoundException {
    StringBuilder stubs = new StringBuilder();
    for (String file : exported) {
      Class<?> type = Class.forName(file.replaceFirst("\\.class$", "").replace('/', '.'));
      if (type.getEnclosingClass() == null && Stubs.isVisible(type.getModifiers())) {
        stubs.append(Stubs.source(type));
      }
    }
    return stubs.toString();
  }

  /** What japicmp says of the classes that code written against these stubs could not use. */
  private static String breaks(String stubs) throws IOException {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.setNoAnnotations(true);
    // The exported interfaces are sealed, so no caller has to implement a new method.
    for (JApiCompatibilityChangeType addition :
        List.of(
            JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE,
            JApiCompatibilityChangeType.METHOD_NEW_DEFAULT,
            JApiCompatibilityChangeType.METHOD_NEW_STATIC_ADDED_TO_INTERFACE)) {
      options.addOverrideCompatibilityChange(
          new OverrideCompatibilityChange(addition, true, true, JApiSemanticVersionLevel.MINOR));
    }
    List<JApiClass> broken =
        new ArrayList<>(
            new JarArchiveComparator(options).compare(pack(compile(stubs), List.of(".")), today));
    broken.removeIf(
        type ->
            type.getChangeStatus() == JApiChangeStatus.NEW
                || (type.isBinaryCompatible() && type.isSourceCompatible()));
    Options report = Options.newDefault();
    report.setOutputOnlyModifications(true);
    return broken.isEmpty() ? "" : new StdoutOutputGenerator(report, broken).generate();
  }

  private static String[] sources(String stubs) {
    return stubs.split("(?m)^(?=package )");
  }

  private static String simpleName(String source) {
    return source.split("\\b(class|interface|enum|record) ", 2)[1].split("\\W", 2)[0];
  }

  private static Path compile(String stubs) throws IOException {
    Path out = Files.createTempDirectory(folder, "classes");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", out.toString()));
    arguments.addAll(List.of("-cp", out.toString()));
    for (String source : sources(stubs)) {
      Path file = Files.createTempDirectory(folder, "source").resolve(simpleName(source) + ".java");
      arguments.add(Files.writeString(file, source).toString());
    }
    run("javac", arguments);
    return out;
  }

  private static JApiCmpArchive pack(Path root, List<String> files) throws IOException {
    Path jar = Files.createTempDirectory(folder, "jar").resolve("api.jar");
    List<String> arguments = new ArrayList<>(List.of("--create", "--file", jar.toString()));
    files.forEach(file -> arguments.addAll(List.of("-C", root.toString(), file)));
    run("jar", arguments);
    return new JApiCmpArchive(jar.toFile(), "1");
  }

  private static void run(String tool, List<String> arguments) {
    assertThat(complaints(tool, arguments)).as(tool).isEmpty();
  }

  private static String complaints(String tool, List<String> arguments) {
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    int code =
        ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
    return code == 0 ? "" : "exit code " + code + ": " + log;
  }
}
