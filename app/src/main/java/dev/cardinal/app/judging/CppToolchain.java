package dev.cardinal.app.judging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles with the library's own checks, so that an index out of range is a crash, not luck. */
final class CppToolchain extends Toolchain {
  private static final String IMPLIED =
      Stream.of(
              """
              algorithm array bitset cassert cfloat climits cmath cstdio cstdlib cstring deque
              functional iostream limits list map memory numeric optional queue set sstream stack
              string tuple unordered_map unordered_set utility vector"""
                  .split("\\s"))
          .map(header -> "#include <" + header + ">\n")
          .collect(Collectors.joining("", "", "using namespace std;\n"));

  /** The name under which the compiler tells of the lines that we add. */
  private static final String CALLER = "the judge's call";

  /** As a library that hides its names, so that a global such as "dup" replaces none of libc's. */
  private static final String FLAGS =
      "-std=c++20 -O2 -w -D_GLIBCXX_ASSERTIONS -fsanitize=return -fsanitize-undefined-trap-on-error"
          + " -shared -fPIC -fvisibility=hidden unit.cpp -o unit.so";

  private static final String UNIT =
      """
      %s#define main cardinal_unused_main
      #include "solution.cpp"
      #line 1 "%s"
      #undef int
      #include <vector>
      [[gnu::visibility("default")]]
      int cardinal_call(int cardinal_coins, std::vector<int> cardinal_cards) { return %s; }
      """;

  CppToolchain(Exercise exercise, Source source, Path folder) {
    super(exercise, source, folder);
  }

  @Override
  List<String> build() throws IOException, Unfit {
    Path compiler = Tools.require("a C++20 compiler, such as g++", "g++", "clang++");
    Files.writeString(folder.resolve("solution.cpp"), source.text());
    unpack("judging/harness.cpp", "harness.cpp");
    // Where a file has its own includes, more could clash with its globals, such as "count".
    boolean own = source.text().contains("#include");
    Optional<List<String>> first = compile(compiler, own ? "" : IMPLIED);
    Optional<List<String>> last = own && first.isPresent() ? compile(compiler, IMPLIED) : first;
    if (last.isPresent()) {
      boolean clashes = last.get().stream().anyMatch(line -> line.contains("ambiguous"));
      throw unfit(clashes ? first.orElseThrow() : last.get());
    }
    var said = complaints(command(compiler, "-std=c++20 harness.cpp ./unit.so -o program"));
    if (said.isPresent()) {
      throw broken(said.get());
    }
    return List.of(folder.resolve("program").toString());
  }

  private Optional<List<String>> compile(Path compiler, String implied) throws IOException, Unfit {
    String call =
        exercise == Exercise.PAIRS
            ? "solution(cardinal_coins, cardinal_cards)"
            : "Solution{}.judgePoint24(cardinal_cards)";
    Files.writeString(folder.resolve("unit.cpp"), UNIT.formatted(implied, CALLER, call));
    return complaints(command(compiler, FLAGS));
  }

  private Unfit unfit(List<String> said) {
    String first = said.stream().filter(line -> line.contains("error")).findFirst().orElse("");
    List<String> shown =
        said.stream()
            .filter(line -> !line.startsWith("In file included from unit.cpp"))
            .map(line -> line.replace("solution.cpp:", source.name() + ":"))
            .toList();
    return first.startsWith(CALLER) ? missing(shown) : broken(shown);
  }

  @Override
  String signature() {
    return exercise == Exercise.PAIRS
        ? "int solution(int coin, vector<int> cards)"
        : "class Solution { public: bool judgePoint24(vector<int>& cards); };";
  }
}
