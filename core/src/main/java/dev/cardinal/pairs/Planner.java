package dev.cardinal.pairs;

import dev.cardinal.error.CardinalException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The best play for a player who sees the whole deck, in O(n) time.
 *
 * <p>A pair's price is the number of its cards outside the opening hand, and it is on offer once
 * its later card is drawn. Playing the cheapest pair on offer passes every number of rounds for the
 * fewest coins; docs/tutorial-pairs.md has the proof.
 */
public final class Planner {
  /** The most cards for {@link #offers}, whose lists grow with the square of the deck. */
  public static final int MOST_CARDS_EXPLAINED = 1200;

  private Planner() {}

  /**
   * The best score alone, which is much faster to find than a whole plan.
   *
   * @throws CardinalException for the coins and decks that {@link Game#deal} refuses
   */
  public static int bestRound(int coins, int[] deck) {
    return bestRound(new Deal(coins, deck));
  }

  static int bestRound(Deal deal) {
    return prices(deal, deal.coins()).length + 1;
  }

  /**
   * A plan that reaches the best score with the fewest coins.
   *
   * @throws CardinalException for the coins and decks that {@link Game#deal} refuses
   */
  public static Plan solve(int coins, int[] deck) {
    Deal deal = new Deal(coins, deck);
    byte[] prices = prices(deal, coins);
    List<Integer> paid = new ArrayList<>(prices.length);
    for (byte price : prices) {
      paid.add((int) price);
    }
    return new Plan(turns(deal, prices), paid, roundByCoins(deal));
  }

  /**
   * What was on offer in each round of {@link #solve}'s plan, and in the round that ends it unless
   * the deck is empty by then. The plan takes the first of the cheapest pairs.
   *
   * @throws CardinalException as {@link #solve} does, or for over {@link #MOST_CARDS_EXPLAINED}
   */
  public static List<Offer> offers(int coins, int[] deck) {
    Deal deal = new Deal(coins, deck);
    if (deal.size() > MOST_CARDS_EXPLAINED) {
      throw CardinalException.overLimit(
          "cannot explain " + deal.size() + " cards; give at most " + MOST_CARDS_EXPLAINED);
    }
    byte[] prices = prices(deal, coins);
    List<List<List<Integer>>> open =
        List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<Offer> offers = new ArrayList<>();
    int place = 0;
    for (int round = 1; round <= Math.min(deal.rounds(), prices.length + 1); round++) {
      for (; place < deal.firstDraw(round + 1); place++) {
        if (partnerPlace(deal, place) < place) {
          open.get(price(deal, place)).add(pair(deal, place));
        }
      }
      List<Integer> drawn = List.of(deal.cardAt(place - 2), deal.cardAt(place - 1));
      offers.add(new Offer(coins, drawn, open.stream().map(List::copyOf).toList()));
      if (round <= prices.length) {
        open.get(prices[round - 1]).remove(0);
        coins -= prices[round - 1];
      }
    }
    return List.copyOf(offers);
  }

  /** The price of the cheapest pair on offer in each round, for as long as the coins last. */
  private static byte[] prices(Deal deal, int coins) {
    int handSize = deal.handSize();
    int pairedInHand = 0;
    for (int place = 0; place < handSize; place++) {
      pairedInHand += below(partnerPlace(deal, place), handSize);
    }
    int free = pairedInHand / 2;
    int atOneCoin = 0;
    int onOffer = free;
    byte[] prices = new byte[deal.rounds()];
    int passed = 0;
    for (; passed < prices.length; passed++) {
      int place = handSize + 2 * passed;
      int first = partnerPlace(deal, place);
      int second = partnerPlace(deal, place + 1);
      atOneCoin += below(first, handSize) + below(second, handSize);
      onOffer += below(first, place) + below(second, place + 1);
      byte price = 2;
      if (free > 0) {
        price = 0;
        free--;
      } else if (atOneCoin > 0) {
        price = 1;
        atOneCoin--;
      }
      if (onOffer == 0 || price > coins) {
        break;
      }
      onOffer--;
      coins -= price;
      prices[passed] = price;
    }
    return Arrays.copyOf(prices, passed);
  }

  /** 1 if a is less than b, else 0. A branch here would be mispredicted on every shuffled deck. */
  private static int below(int a, int b) {
    return (a - b) >>> 31;
  }

  private static int partnerPlace(Deal deal, int place) {
    return deal.placeOf(deal.partner(deal.cardAt(place)));
  }

  /** Chooses a pair of the right price for each round, and keeps its cards when they are drawn. */
  private static List<Turn> turns(Deal deal, byte[] prices) {
    // Pairs of one price are taken in the order in which they come on offer, so each is on offer
    // when its round comes, and each of the three cursors crosses the deck once.
    int[] cursors = new int[3];
    List<List<Integer>> pairs = new ArrayList<>(prices.length);
    boolean[] played = new boolean[deal.size() + 1];
    for (int i = 0; i < prices.length; i++) {
      int place = nextPair(deal, prices[i], cursors[prices[i]]);
      cursors[prices[i]] = place + 1;
      int card = deal.cardAt(place);
      pairs.add(pair(deal, place));
      played[card] = true;
      played[deal.partner(card)] = true;
    }
    List<Turn> turns = new ArrayList<>(prices.length);
    for (int round = 1; round <= prices.length; round++) {
      int place = deal.firstDraw(round);
      List<Integer> drawn = List.of(deal.cardAt(place), deal.cardAt(place + 1));
      List<Integer> keep = new ArrayList<>(2);
      for (int card : drawn) {
        if (played[card]) {
          keep.add(card);
        }
      }
      turns.add(new Turn(round, drawn, keep, pairs.get(round - 1)));
    }
    return turns;
  }

  /** The first place, from the one given, whose card completes a pair of this price. */
  private static int nextPair(Deal deal, int price, int from) {
    for (int place = from; ; place++) {
      if (partnerPlace(deal, place) < place && price(deal, place) == price) {
        return place;
      }
    }
  }

  private static int price(Deal deal, int place) {
    return 2 - below(partnerPlace(deal, place), deal.handSize()) - below(place, deal.handSize());
  }

  /** The pair of the card at a place, the lower first. */
  private static List<Integer> pair(Deal deal, int place) {
    int lower = Math.min(deal.cardAt(place), deal.partner(deal.cardAt(place)));
    return List.of(lower, deal.partner(lower));
  }

  static List<Integer> roundByCoins(Deal deal) {
    List<Integer> rounds = new ArrayList<>();
    int round = 1;
    for (byte price : prices(deal, Integer.MAX_VALUE)) {
      // Each purse that falls short of this round's price ends the game here.
      for (int coin = 0; coin < price; coin++) {
        rounds.add(round);
      }
      round++;
    }
    rounds.add(round);
    return rounds;
  }
}
