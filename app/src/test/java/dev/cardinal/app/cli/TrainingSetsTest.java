package dev.cardinal.app.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingSetsTest {
  @TempDir Path folder;

  private static Run generate(String flags, String... more) {
    return Run.line("generate --seed 1 " + flags, more);
  }

  private static List<String> rows(String flags, String... more) {
    Run run = generate(flags + " --output-format jsonl", more);
    assertThat(run.code()).as(run.err()).isZero();
    return run.out().lines().toList();
  }

  private static String field(String row, String name) {
    return row.replaceFirst(".*?\"" + name + "\":(\\[.*?]|[^,}]*).*", "$1");
  }

  @ParameterizedTest
  @CsvSource({"tinyzero", "verl", "sft"})
  void aLayoutKeepsItsColumnsAndTheirTypes(String layout) {
    Set<String> shapes = new HashSet<>();
    for (String flags :
        List.of("--unsolvable 1", "--rules digits --size 3 --target 7", "--split test")) {
      for (String row : rows("--count 3 --layout " + layout + " " + flags)) {
        shapes.add(
            row.replaceAll(":\"([^\"\\\\]|\\\\.)*+\"", ":text")
                .replaceAll("true|false", "truth")
                .replaceAll("\\d+(,\\d+)*", "1"));
      }
    }
    assertThat(shapes).hasSize(1);
  }

  @Test
  void theGroundTruthHoldsTheRules() {
    String flags =
        "--rules ticket --use some --operators +* --extras join,power --size 3 --target 9";
    assertThat(rows("--count 1 --layout verl " + flags).get(0))
        .contains(
            """
            "rules":"ticket","use":"some","steps":"any","unary_minus":false,"operators":"+*",\
            "extras":"power,join","order":"fixed","faces":"rank"}""");
  }

  @Test
  void tinyZeroFindsItsMarkerAndNoAnswerAfterIt() {
    assertThat(rows("--count 1 --layout verl --prompt tinyzero").get(0))
        .containsOnlyOnce("Assistant:")
        .contains("\"content\":\"User: ", "[8, 8, 1, 1]", "\\nAssistant:\"}");
  }

  @ParameterizedTest
  @CsvSource({
    "cardinal, a.csv",
    "tinyzero, a.jsonl",
    "verl, a.parquet",
    "sft, a.parquet",
    "sft, a.csv"
  })
  void leavesOutThePuzzlesOfAFile(String layout, String name) {
    String file = folder.resolve(name).toString();
    String set = " --size 3..4 --from 20 --to 30";
    generate("--count 20 --layout " + layout + set, "--output", file);
    assertThat(rows("--count 10" + set, "--exclude", file))
        .isEqualTo(rows("--count 30" + set).subList(20, 30));
  }

  @Test
  void readsSeveralFilesWithCardsInAnyOrder() throws IOException {
    Path one = Files.writeString(folder.resolve("a.txt"), "2 1\n3 1\n");
    Path two = Files.writeString(folder.resolve("b.txt"), "4 0\n3 0 = 3\n");
    String set = "--deck 0..4 --size 2 --target 3 --count ";
    assertThat(rows(set + 1, "--exclude", one.toString(), two.toString()).get(0)).contains("[1,4]");
    assertThat(generate(set + 2, "--exclude", one.toString(), two.toString()).code()).isEqualTo(2);
  }

  @Test
  void refusesABadRowAndNeverOverwritesWhatItExcludes() throws IOException {
    String text = "cards\n1 2 3 4\n1 2 x 4\n";
    String file = Files.writeString(folder.resolve("a.csv"), text).toString();
    Run bad = generate("--exclude", file, "--output", folder.resolve("b.csv").toString());
    assertThat(bad.code()).isEqualTo(2);
    assertThat(bad.err()).contains("--exclude: line 3");
    assertThat(generate("--exclude", file, "--output", file).err()).contains("is also an input");
    assertThat(Path.of(file)).hasContent(text);
    assertThat(folder.resolve("b.csv")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"hand, cards", "target, target"})
  void noHandOrTargetStandsInTwoSplits(String by, String column) {
    Set<String> seen = new HashSet<>();
    for (String split : List.of("train", "validation", "test")) {
      String flags =
          "--count 150 --size 3 --from 1 --to 100 --split-by " + by + " --split " + split;
      List<String> own = rows(flags).stream().map(row -> field(row, column)).toList();
      assertThat(own).noneMatch(seen::contains);
      seen.addAll(own);
      assertThat(rows(flags + " --layout verl"))
          .allMatch(row -> row.contains("\"split\":\"" + split));
    }
  }

  @ParameterizedTest
  @CsvSource({"0", "0.5", "0.25"})
  void sizesHaveEqualSharesOfEachStatus(String share) {
    List<String> rows = rows("--count 40 --size 3..4 --unsolvable " + share);
    for (String status : List.of("\"solvable", "unsolvable")) {
      Map<Integer, Long> sizes =
          rows.stream()
              .filter(row -> row.contains(status))
              .collect(groupingBy(row -> field(row, "cards").split(",", -1).length, counting()));
      assertThat(sizes.get(3)).isEqualTo(sizes.get(4));
      assertThat(sizes.keySet()).isSubsetOf(3, 4);
    }
    assertThat(rows).hasSize(40).doesNotHaveDuplicates();
    assertThat(rows("--size 4..4")).isEqualTo(rows("--size 4"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --size 4..3 | a rising range such as 3..4
          --size 3.. | a rising range such as 3..4
          --size 3..99 | 99
          --size 0..3 | 0
          --size 2..3 --count 100 | of size 2,
          --split-by hands | puzzle, hand or target
          --split-by target --split test --target 24 | no target of this set
          --trace search | give the layout sft
          --layout sft --trace deep | direct or search
          --exclude-sheet 2 | name one with --exclude
          """)
  void refusesWhatItCannotDo(String flags, String words) {
    Run run = generate(flags);
    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains(words);
  }
}
