package dev.cardinal.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCommandTest {
  private static String play(String flags, String lines) {
    Run run = Run.fed(lines.replace('~', '\n'), ("play " + flags).split(" "));
    assertThat(run.err()).isEmpty();
    assertThat(run.code()).isZero();
    assertThat(run.out()).doesNotContain("\033").containsOnlyOnce("Final score");
    return run.out();
  }

  /** Lines of input, and the expected pieces of output, are separated by ~. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      3 3 8 8 | 8/(3-8/3) | │  3  │ │  3  │ │  8  │~Correct~10 points from 1 hand.
      3 3 8 8 | 8/3~3 - 8/3~8 / 1/3 | │ 8/3 │~3 - 8/3 = 1/3~Correct: 8 / (3 - 8 / 3) = 24
      3 3 8 8 | 3+3~8/(3-8/3) | │  6  │~Correct
      3 3 8 8 | 3+3+8+8~8*9~8^3~hlep | That makes 22, not 24~no 9~not allowed~Type help~0 hands
      3 3 8 8 | 3+3~hint~undo~undo~h~h~h~h | dead end~no step to~Hint 1~Hint 2~Hint 3~Hint 3
      3 3 8 8 | 3+3~8+8~reset~give up | │  16 │~│  3  │~8 / (1/3) = 24~0 points from 1 hand
      3 3 8 8 | no solution | it can be done~A solution~0 points
      3 3 8 8 --steps whole | 8/3~no solution | whole number from 0~Correct~10 points
      4 1 8 7 | 8-4=4; 7-1=6; 4*6=24 | Correct
      100 6 4 --rules countdown --target 113 | 100+6~106+4~done | worth 5~worth 7~The nearest~7 points from
      --seed 7 | no solution~skip~skip~quit~skip | There is a solution~Hand 3~from 2 hands
      --seed 7 --unsolvable 1 | no solution~impossible | Hand 2~20 points from 2 hands
      --unsolvable --seed 7 | help | no solution~reset
      --rules krypto --level easy | g | (easy, seed~A solution~Hand 2
      --date 2027-01-31 --rules make10 | g | Puzzle of 2027-01-31: make 10~from 1 hand
      --daily | q | Puzzle of
      pairs --n 12 --coins 4 --seed 1 | 99~what~coach | Round 1, 4 coins~only what you drew~both or none~Coach: keep~round 1
      pairs --n 12 --coins 12 --seed 1 | both~both~both~both | Round 4, 6 coins~all the way~round 5. Even seeing
      """)
  void plays(String flags, String lines, String expected) {
    assertThat(play(flags, lines)).containsSubsequence(expected.split("~"));
  }

  @Test
  void aSeedGivesTheSameGame() {
    assertThat(play("--seed 3", "g~g~g"))
        .isEqualTo(play("--seed 3", "g~g~g"))
        .isNotEqualTo(play("--seed 4", "g~g~g"));
  }

  @Test
  void aGameThatIsLostAtOnceIsDealtAgainUnlessItHasASeed() {
    // Four in five of these deals have no first move.
    for (int game = 0; game < 20; game++) {
      assertThat(play("pairs --n 6 --coins 0", "quit")).contains("keep>");
    }
    assertThat(play("pairs --n 12 --coins 0 --seed 1", "quit")).contains("by seed 1.");
  }

  @Test
  void whatThePlayerTypesStaysText() {
    assertThat(play("3 3 8 8", "\033[2J~" + "(".repeat(100_000))).contains("\\u001b[2J");
  }

  @ParameterizedTest
  @CsvSource({
    "play --level tough, tough",
    "play --daily --seed 3, --seed 3 cannot go",
    "play 1 2 --level easy, --level easy cannot go",
    "play 1 2 --rules countdown, give a target",
    "play --json, no JSON",
    "play pairs --n 7, 7",
    "play pairs 1 2 3 4 5 6 --seed 1, leave them out",
    "play pairs 1 2 3 4 5 5, 5"
  })
  void refusesBeforeItStarts(String line, String words) {
    Run run = Run.of(line.split(" "));
    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out() + run.err()).contains(words).doesNotContain("Final score");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 2 5 6 3 4 | 2 coins",
        "--coin 4 1 2 5 6 3 4 | 4 coins",
        "3, [1,2,5,6,3,4] | 3 coins"
      })
  void playsOnesOwnDeck(String game, String coins) {
    assertThat(Run.fed("both\nnone\n", ("play pairs " + game).split(" ")).out())
        .contains("in your order", "Round 1, " + coins, "Final score: round 3.");
  }
}
