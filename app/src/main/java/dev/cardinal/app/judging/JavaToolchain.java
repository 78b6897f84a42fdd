package dev.cardinal.app.judging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles with the JDK that runs Cardinal, or else with the one on the PATH. */
final class JavaToolchain extends Toolchain {
  /** With no line break, so that every line keeps its number. */
  private static final String IMPLIED =
      "import java.math.*; import java.util.*; import java.util.function.*;"
          + " import java.util.stream.*; import java.util.concurrent.*;"
          + " import java.util.concurrent.atomic.*; import javafx.util.*; ";

  /** Solutions on LeetCode use JavaFX's class of this name, which the JDK no longer has. */
  private static final String PAIR =
      "package javafx.util; public class Pair<K, V> extends"
          + " java.util.AbstractMap.SimpleImmutableEntry<K, V> { public Pair(K k, V v) { super(k, v); } }";

  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public\\s+(?:final\\s+)?class\\s+(\\w+)");

  JavaToolchain(Exercise exercise, Source source, Path folder) {
    super(exercise, source, folder);
  }

  @Override
  List<String> build() throws IOException, Unfit {
    Path javac =
        Tools.in(System.getProperty("java.home") + "/bin", "javac")
            .orElseGet(() -> Tools.require("a JDK 17 or later", "javac"));
    Matcher named = PUBLIC_CLASS.matcher(source.text());
    String file = (named.find() ? named.group(1) : "Solution") + ".java";
    String text = source.text().replaceFirst("(?m)^[ \\t]*package [^;\\n]*;", "");
    Files.writeString(folder.resolve(file), IMPLIED + text);
    Files.writeString(
        Files.createDirectories(folder.resolve("javafx/util")).resolve("Pair.java"), PAIR);
    String flags = "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -cp . -d classes ";
    var said = complaints(command(javac, flags + file + " javafx/util/Pair.java"));
    if (said.isPresent()) {
      // The first line is quoted with our imports, and has a caret under it.
      String own =
          String.join("\n", said.get())
              .replaceAll(Pattern.quote(IMPLIED) + "(.*\n) {" + IMPLIED.length() + "}", "$1");
      throw broken(own.replace(file + ":", source.name() + ":").lines().toList());
    }
    String harness = Harness.class.getName().replace('.', '/') + ".class";
    unpack(harness, "harness/" + harness);
    return command(
        javac.toRealPath().resolveSibling("java"),
        "-Xmx1g -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp harness "
            + Harness.class.getName());
  }

  @Override
  String signature() {
    return exercise == Exercise.PAIRS
        ? "class Solution { public int solution(int coin, int[] cards) }"
        : "class Solution { public boolean judgePoint24(int[] cards) }";
  }
}
