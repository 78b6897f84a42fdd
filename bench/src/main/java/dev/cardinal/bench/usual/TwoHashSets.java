package dev.cardinal.bench.usual;

import java.util.HashSet;
import java.util.Set;

/**
 * The usual method for the n+1 game: one set for the opening hand and one for the cards drawn,
 * searched each round for the cheapest pair. It does not validate the deck.
 */
final class TwoHashSets {
  private TwoHashSets() {}

  static int solution(int coins, int[] cards) {
    int n = cards.length;
    Set<Integer> hand = new HashSet<>();
    Set<Integer> drawn = new HashSet<>();
    for (int i = 0; i < n / 3; i++) {
      hand.add(cards[i]);
    }
    int round = 1;
    for (int top = n / 3; top < n; top += 2, round++) {
      drawn.add(cards[top]);
      drawn.add(cards[top + 1]);
      if (removePair(hand, hand, n + 1)) {
        continue;
      }
      if (coins >= 1 && removePair(hand, drawn, n + 1)) {
        coins -= 1;
      } else if (coins >= 2 && removePair(drawn, drawn, n + 1)) {
        coins -= 2;
      } else {
        break;
      }
    }
    return round;
  }

  private static boolean removePair(Set<Integer> some, Set<Integer> others, int sum) {
    for (Integer card : some) {
      if (others.remove(sum - card)) {
        return some.remove(card);
      }
    }
    return false;
  }
}
