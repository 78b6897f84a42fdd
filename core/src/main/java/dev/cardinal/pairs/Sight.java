package dev.cardinal.pairs;

import dev.cardinal.error.CardinalException;
import java.util.Arrays;
import java.util.List;

/** The cards that a player has seen, checked to be a position that a game can reach. */
final class Sight {
  private enum Location {
    DECK("the deck"),
    HAND("hand"),
    GONE("gone"),
    DRAWN("drawn");

    private final String label;

    Location(String label) {
      this.label = label;
    }
  }

  private final int n;
  private final Location[] places;
  private final int round;

  Sight(int n, List<Integer> hand, List<Integer> gone, List<Integer> drawn) {
    this.n = n;
    this.places = new Location[n + 1];
    Arrays.fill(places, Location.DECK);
    put(hand, Location.HAND);
    put(gone, Location.GONE);
    put(drawn, Location.DRAWN);
    int seen = hand.size() + gone.size();
    if (seen < n / 3 || seen % 2 != 0) {
      throw CardinalException.invalid(
          "hand and gone hold "
              + cards(seen)
              + " in all; give the "
              + n / 3
              + " of the opening hand and 2 more for each round passed, without this round's draw");
    }
    this.round = (seen - n / 3) / 2 + 1;
    if (seen < n && drawn.size() != 2) {
      throw CardinalException.invalid(
          "drawn holds " + cards(drawn.size()) + "; give the two cards drawn in round " + round);
    }
    checkGone(gone);
  }

  private void put(List<Integer> cards, Location place) {
    for (int card : cards) {
      if (card < 1 || card > n) {
        throw CardinalException.invalid(
            place.label + " holds the card " + card + "; give cards from 1 to " + n);
      }
      if (places[card] != Location.DECK) {
        String where =
            places[card] == place ? "twice in " : "in both " + places[card].label + " and ";
        throw CardinalException.invalid(
            "the card " + card + " is " + where + place.label + "; give each card once");
      }
      places[card] = place;
    }
  }

  /** Each round passed lays down one pair and discards up to two cards. Nothing else is needed. */
  private void checkGone(List<Integer> gone) {
    int passed = round - 1;
    String why = "the number of cards in hand and gone makes this round " + round + ", but gone ";
    long pairs = gone.stream().filter(card -> places[partner(card)] == Location.GONE).count() / 2;
    if (pairs < passed) {
      throw CardinalException.invalid(
          why
              + "holds "
              + (pairs == 1 ? "1 pair" : pairs + " pairs")
              + " summing to "
              + (n + 1)
              + "; put in gone the pair laid down in each earlier round");
    }
    if (gone.size() > 4 * passed) {
      throw CardinalException.invalid(
          why
              + "holds "
              + cards(gone.size())
              + "; give at most 4 for each earlier round, and every other card seen in hand");
    }
  }

  private static String cards(int count) {
    return count == 1 ? "1 card" : count + " cards";
  }

  private int partner(int card) {
    return n + 1 - card;
  }

  int round() {
    return round;
  }

  /** The counts before this round's draw. */
  Counts counts() {
    int pairs = 0;
    int wanted = 0;
    int dead = 0;
    int untouched = 0;
    for (int card = 1; card <= n; card++) {
      Location other = places[partner(card)];
      if (places[card] == Location.HAND || places[card] == Location.GONE) {
        pairs += places[card] == Location.HAND && other == Location.HAND ? 1 : 0;
      } else if (other == Location.HAND) {
        wanted++;
      } else if (other == Location.GONE) {
        dead++;
      } else {
        untouched++;
      }
    }
    return new Counts(pairs / 2, wanted, dead, untouched / 2);
  }

  Counts.Arrival kind(int drawnCard) {
    return switch (places[partner(drawnCard)]) {
      case HAND -> Counts.Arrival.WANTED;
      case GONE -> Counts.Arrival.DEAD;
      case DECK -> Counts.Arrival.FRESH;
      case DRAWN -> Counts.Arrival.TWIN;
    };
  }

  /** The pair with the lowest card, once these cards are kept; empty if there is no pair. */
  List<Integer> pair(List<Integer> keep) {
    for (int card = 1; card <= n / 2; card++) {
      if (holds(card, keep) && holds(partner(card), keep)) {
        return List.of(card, partner(card));
      }
    }
    return List.of();
  }

  private boolean holds(int card, List<Integer> keep) {
    return places[card] == Location.HAND || keep.contains(card);
  }
}
