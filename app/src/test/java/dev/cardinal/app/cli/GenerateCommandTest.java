package dev.cardinal.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
  @TempDir Path folder;

  private static Run generate(String flags, String... more) {
    return Run.line("generate " + flags, more);
  }

  @ParameterizedTest
  @CsvSource({
    "cardinal, a.csv",
    "cardinal, a.parquet",
    "tinyzero, a.jsonl",
    "tinyzero, a.parquet",
    "verl, a.csv",
    "verl, a.jsonl.gz",
    "verl, a.parquet"
  })
  void everyLayoutReadsBack(String layout, String name) {
    String file = folder.resolve(name).toString();
    String flags = "--count 20 --seed 1 --from 30 --to 60 --unsolvable 0.25 --layout " + layout;
    assertThat(generate(flags, "--output", file).out()).contains("Wrote 20 puzzles");
    assertThat(Run.of("solve", "--input", file).err())
        .contains("15 solvable", "5 unsolvable")
        .doesNotContain("default target");
  }

  @ParameterizedTest
  @CsvSource({
    "cardinal, a.csv",
    "cardinal, a.parquet",
    "tinyzero, a.jsonl",
    "tinyzero, a.csv",
    "verl, a.parquet"
  })
  void fractionsAndNegativesReadBack(String layout, String name) {
    String file = folder.resolve(name).toString();
    String flags = "--count 20 --seed 1 --deck -3..3,1/2x2,0.25 --target -1/3 --unsolvable 0.25";
    assertThat(generate(flags, "--layout", layout, "--output", file).out()).contains("Wrote 20");
    assertThat(Run.of("audit", "--json", "--input", file).out())
        .contains("\"rows\":20", "\"unsolvable\":5", "\"duplicates\":0", "\"wrong_answers\":0");
  }

  @Test
  void aWholeCardStaysANumber() {
    assertThat(generate("--count 1 --json --deck -3,0.5 --size 2 --target -1.5").out())
        .contains("\"cards\":[-3,\"1/2\"],\"target\":\"-3/2\"");
  }

  @Test
  void thePromptStatesTheExtrasAndTheOrder() {
    String flags = "--count 1 --seed 1 --layout verl --json --size 3 --target 6 --rules ";
    assertThat(generate(flags + "ticket").out())
        .contains("in the order of the list", "may join")
        .doesNotContain("sqrt", "a^b", "a!", "decimal", "10^18");
    assertThat(generate(flags + "digits").out())
        .contains("may join", "sqrt", "a^b", "a!", "decimal", "10^18")
        .doesNotContain("order of");
  }

  @ParameterizedTest
  @CsvSource({"any, 2", "fixed, 1"})
  void puzzlesDifferByExactValueAndByAFixedOrder(String order, int duplicates) throws IOException {
    Path file = folder.resolve("a.jsonl");
    Files.write(
        file,
        Stream.of("1,2", "2,1", "\"1/2\",2", "0.5,2", "-1,2", "\"1/3\",2")
            .map(cards -> "{\"cards\":[" + cards + "],\"target\":1,\"response\":\"2 - 1\"}")
            .toList());
    assertThat(Run.of("audit", "--json", "--order", order, "--input", file.toString()).out())
        .contains("\"duplicates\":" + duplicates);
    assertThat(Run.of("grade", "--order", order, "--input", file.toString()).err())
        .contains("(" + (6 - duplicates) + " puzzles)");
  }

  @Test
  void writesNothingWhenTooFewExist() {
    Run run = generate("--count 20000 --output", folder.resolve("a.csv").toString());
    assertThat(run.code()).isEqualTo(2);
    assertThat(run.err()).contains("found 1362");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void tellsTheSeedThatItChose() {
    Run first = generate("--output-format csv");
    String seed = first.err().replaceAll("\\D", "");
    assertThat(generate("--output-format csv --seed " + seed).out()).isEqualTo(first.out());
  }

  @Test
  void fillsOnlyItsOwnPlaces() {
    String flags = "--count 1 --seed 7 --layout verl --output-format jsonl --prompt";
    assertThat(generate(flags, "{nums} to {target} in \\boxed{} $1 {x}").out().strip())
        .isEqualTo(
            """
            {"data_source":"countdown","prompt":[{"role":"user",\
            "content":"[1, 8, 12, 12] to 24 in \\\\boxed{} $1 {x}"}],"ability":"math",\
            "reward_model":{"style":"rule","ground_truth":{"target":24,"numbers":[1,8,12,12],\
            "rules":"24","use":"all","steps":"any","unary_minus":false,"operators":"+-*/",\
            "extras":"none","order":"any","faces":"rank"}},"extra_info":{"split":"test","index":0,\
            "level":"expert","solution":"12 / (12 / 8 - 1)"},"status":"solvable"}""");
  }

  @Test
  void theDefaultPromptStatesTheRules() {
    assertThat(generate("--layout verl --rules countdown --target 30 --operators +*").out())
        .contains("at most once", "use + * and", "positive whole", "may not negate")
        .doesNotContain("no solution");
  }

  @ParameterizedTest
  @CsvSource({"0", "1"})
  void echoingTheDefaultPromptEarnsNothing(String share) {
    String file = folder.resolve("a.jsonl").toString();
    String flags = "--count 1 --layout verl --unsolvable " + share;
    String row = generate(flags + " --output-format jsonl --seed 7").out();
    generate(flags + " --seed 7 --output", file);
    String prompt = row.replaceAll("(?s).*\"content\":\"(.*?)\"}].*", "$1").replace("\\", "");
    assertThat(prompt.contains("no solution")).isEqualTo(share.equals("1"));
    assertThat(Run.of("grade", "--input", file, "--response=" + prompt, "--json").out())
        .containsPattern("\"verdict\":\"(unreadable|no_answer)\"");
  }
}
