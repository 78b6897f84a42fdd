package dev.cardinal.pairs;

import static dev.cardinal.pairs.Decks.list;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  @ParameterizedTest
  @CsvSource({
    "4, 3 6 7 2 1 10 5 9 8 12 11 4, 5",
    "3, 1 2 3 4 5 8 6 7 9 10 11 12, 2",
    "2, 5 8 1 2 9 4 12 11 3 10 6 7, 4",
    "10, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18, 1",
    "2, 1 2 5 6 3 4, 3",
    "1, 1 2 3 5 4 6, 2",
    "0, 1 6 2 3 4 5, 2",
    "4, 12 3 7 5 11 1 9 10 2 8 4 6, 5"
  })
  void reachesTheKnownScores(int coins, String deck, int round) {
    assertThat(Planner.bestRound(coins, Decks.cards(deck))).isEqualTo(round);
    assertThat(replayed(coins, Decks.cards(deck)).round()).isEqualTo(round);
  }

  @Test
  void paysForACardInTheRoundInWhichItIsDrawn() {
    Plan plan = Planner.solve(4, Decks.EXAMPLE);
    assertThat(plan.turns())
        .containsExactly(
            new Turn(1, list(1, 10), list(10), list(6, 7)),
            new Turn(2, list(5, 9), list(5), list(3, 10)),
            new Turn(3, list(8, 12), list(8), list(5, 8)),
            new Turn(4, list(11, 4), list(11), list(2, 11)));
    assertThat(plan.coinsUsed()).isEqualTo(4);
    assertThat(plan.roundByCoins()).containsExactly(2, 3, 3, 4, 5);
  }

  @Test
  void offersEveryUnplayedPairThatHasAppeared() {
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      int[] deck = Decks.shuffled(24, random);
      Plan plan = Planner.solve(i % 12, deck);
      List<Offer> offers = Planner.offers(i % 12, deck);
      assertThat(offers).hasSize(Math.min(plan.round(), 8));
      for (int passed = 0; passed < offers.size(); passed++) {
        var seen = Arrays.stream(deck, 0, 10 + 2 * passed).boxed().toList();
        var played = plan.turns().stream().limit(passed).map(Turn::play).toList();
        for (int low = 1; low <= 12; low++) {
          List<Integer> pair = list(low, 25 - low);
          long price = pair.stream().filter(card -> seen.indexOf(card) >= 8).count();
          assertThat(offers.get(passed).byPrice().get((int) price).contains(pair))
              .isEqualTo(seen.containsAll(pair) && !played.contains(pair));
        }
      }
    }
  }

  @Test
  void agreesWithTheLiteralRulesOnEveryDeckOfSix() {
    int decks = 0;
    for (int digits = 0; digits < 46_656; digits++) {
      int[] deck = new int[6];
      for (int i = 0, rest = digits; i < 6; i++, rest /= 6) {
        deck[i] = rest % 6 + 1;
      }
      if (Arrays.stream(deck).distinct().count() == 6) {
        agreesForEveryPurse(deck);
        decks++;
      }
    }
    assertThat(decks).isEqualTo(720);
  }

  @ParameterizedTest
  @CsvSource({"12, 600", "18, 150", "24, 15"})
  void agreesWithTheLiteralRulesOnShuffledDecks(int n, int decks) {
    Random random = new Random(n);
    for (int i = 0; i < decks; i++) {
      agreesForEveryPurse(Decks.shuffled(n, random));
    }
  }

  @Test
  void plansAndChecksTheLargestDeck() {
    int[] deck = Decks.shuffled(Game.MOST_CARDS, new Random(1));
    Plan plan = replayed(Integer.MAX_VALUE, deck);
    assertThat(plan.round()).isEqualTo(Game.MOST_CARDS / 3 + 1);
    assertThat(plan.roundByCoins()).hasSize(plan.coinsUsed() + 1).isSorted();
    assertThat(replayed(plan.coinsUsed() - 1, deck).round()).isEqualTo(plan.round() - 1);
  }

  private static void agreesForEveryPurse(int[] deck) {
    List<Integer> roundByCoins = new ArrayList<>();
    List<Plan> plans = new ArrayList<>();
    for (int coins = 0; coins <= deck.length * 2 / 3; coins++) {
      TreeMap<Integer, Integer> fewest = LiteralRules.fewestCoinsByRound(coins, deck);
      Plan plan = replayed(coins, deck);
      assertThat(list(plan.round(), plan.coinsUsed()))
          .as("%d coins, %s", coins, list(deck))
          .containsExactly(fewest.lastKey(), fewest.lastEntry().getValue());
      roundByCoins.add(fewest.lastKey());
      plans.add(plan);
    }
    int enough = roundByCoins.indexOf(roundByCoins.get(roundByCoins.size() - 1));
    for (Plan plan : plans) {
      assertThat(plan.roundByCoins())
          .as("%s", list(deck))
          .isEqualTo(roundByCoins.subList(0, enough + 1));
    }
  }

  /** The plan, once it has proved legal with no more coins than it claims to use. */
  private static Plan replayed(int coins, int[] deck) {
    Plan plan = Planner.solve(coins, deck);
    assertThat(PlanChecker.check(plan.coinsUsed(), deck, plan.moves()))
        .isEqualTo(new PlanVerdict.Legal(plan.round(), Planner.bestRound(coins, deck)));
    assertThat(plan.turns().stream().mapToInt(turn -> turn.keep().size()).sum())
        .isEqualTo(plan.coinsUsed());
    return plan;
  }
}
