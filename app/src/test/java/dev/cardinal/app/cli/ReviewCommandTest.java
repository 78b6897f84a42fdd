package dev.cardinal.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
  private static final String RESPONSES =
      """
      model,cards,response
      a,4 6,4+6=10; 4*6=24
      a,4 6,4*6=25
      a,4 6,3*8=24
      b,4 6,4+6=10
      b,4 6,No solution
      """;

  @Test
  void theSummarySaysHowResponsesFail(@TempDir Path folder) {
    String out = folder.resolve("out.jsonl").toString();
    Run run =
        Run.fed(
            RESPONSES, "review", "--input", "-", "--group-by", "model", "--output", out, "--json");
    assertThat(run.code()).isZero();
    assertThat(run.err())
        .contains("gave up 1 (20.0%), miscalculation 1 (20.0%), cards that were not there 1")
        .contains("model \"b\": how they end: gave up 1 (50.0%), dead end 1 (50.0%)");
    assertThat(run.out().replace("\"", ""))
        .contains("endings:{solved:1,no_solution:0,gave_up:1,miscalculation:1,wrong_cards:1,")
        .contains("anywhere:{miscalculation:1,wrong_cards:1,forbidden:0,dead_end:2}")
        .contains("groups:{a:{reviewed:3,");
    assertThat(Run.fed(RESPONSES, "review", "--input", "-", "--group-by", "mode").code())
        .isEqualTo(2);
  }

  @Test
  void groupsTakeSeveralColumnsAndTheSize() {
    Run run =
        Run.fed(
            RESPONSES + "b,4 6 1,4*6=24\n", "review", "--input", "-", "--group-by", "model,size");
    assertThat(run.code()).isZero();
    assertThat(run.err())
        .contains("\"b, 2\": how they end: gave up 1", "\"b, 3\": how they end: unfinished 1");
  }

  @Test
  void aFaultIsToldInTheLanguageAskedFor() {
    Run run = Run.of("review", "4+6=10 (left: 11)", "--cards", "4", "6", "--lang", "zh", "--json");
    assertThat(run.out()).contains("\"first_fault\":1", "这一步之后剩下 10，不是 11");
    assertThat(run.code()).isEqualTo(1);
  }
}
