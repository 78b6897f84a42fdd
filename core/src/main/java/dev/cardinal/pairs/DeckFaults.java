package dev.cardinal.pairs;

import static java.util.stream.Collectors.joining;

import dev.cardinal.error.CardinalException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Says what is wrong with a deck that is known to be bad, and how to mend it. */
final class DeckFaults {
  private static final int MOST_LISTED = 5;

  private DeckFaults() {}

  static CardinalException explain(int[] deck) {
    int size = deck.length;
    if (size == 0) {
      return CardinalException.invalid(
          "the deck is empty; give the cards 1 to n in any order, with n a multiple of 6,"
              + " such as 1 2 5 6 3 4");
    }
    if (size > Game.MOST_CARDS) {
      return CardinalException.overLimit(
          "a deck of " + size + " cards is too large; give at most " + Game.MOST_CARDS);
    }
    return CardinalException.invalid(size % 6 == 0 ? wrongCard(deck) : wrongSize(deck));
  }

  private static String wrongCard(int[] deck) {
    int n = deck.length;
    String fault = repeat(deck);
    for (int i = 0; i < n && fault.isEmpty(); i++) {
      if (deck[i] < 1 || deck[i] > n) {
        fault = "the card " + deck[i] + " does not belong in a deck of " + n;
      }
    }
    return fault + ", and " + missing(deck, n) + "; give each of 1 to " + n + " exactly once";
  }

  /** A wrong size mostly comes from a card left out or typed twice, so this names it if it can. */
  private static String wrongSize(int[] deck) {
    int size = deck.length;
    int below = size - size % 6;
    int above = below + 6;
    String clue = repeat(deck);
    if (clue.isEmpty() && absent(deck, above).cardinality() == above - size) {
      clue = "for a deck of " + above + ", " + missing(deck, above);
    }
    return "the deck has "
        + (size == 1 ? "1 card" : size + " cards")
        + ", which is not a multiple of 6"
        + (clue.isEmpty() ? "" : " (" + clue + ")")
        + "; give each of "
        + (below == 0 ? "" : "1 to " + below + " or ")
        + "1 to "
        + above
        + " exactly once";
  }

  /** Names the first repeated card, or is empty if there is none. */
  private static String repeat(int[] deck) {
    Map<Integer, Integer> positions = new HashMap<>();
    for (int i = 0; i < deck.length; i++) {
      Integer first = positions.put(deck[i], i + 1);
      if (first != null) {
        return "the card " + deck[i] + " is repeated at positions " + first + " and " + (i + 1);
      }
    }
    return "";
  }

  private static String missing(int[] deck, int n) {
    BitSet absent = absent(deck, n);
    int count = absent.cardinality();
    return absent.stream().limit(MOST_LISTED).mapToObj(Integer::toString).collect(joining(", "))
        + (count > MOST_LISTED ? " and " + (count - MOST_LISTED) + " more" : "")
        + (count == 1 ? " is missing" : " are missing");
  }

  private static BitSet absent(int[] deck, int n) {
    BitSet absent = new BitSet();
    absent.set(1, n + 1);
    for (int card : deck) {
      if (card > 0) {
        absent.clear(Math.min(card, n + 1));
      }
    }
    return absent;
  }
}
