package dev.cardinal.internal.sets;

import dev.cardinal.arithmetic.Rational;
import java.util.Arrays;
import java.util.List;

/**
 * The source of all randomness in sets of puzzles. Seeds and splits mean the same in every release,
 * so this arithmetic must never change, and no generator of the JDK may take its place.
 */
public final class Hash {
  private Hash() {}

  /** Folds a value into a hash, with the constants of SplitMix64. */
  public static long of(long hash, long value) {
    return scramble(scramble(hash + 0x9e3779b97f4a7c15L) ^ value);
  }

  /** Folds in a card or a target. A whole number counts as its {@code long}. */
  public static long of(long hash, Rational value) {
    return value.isInteger()
        ? of(hash, value.longValueExact())
        : of(of(~hash, value.numerator().longValue()), value.denominator().longValue());
  }

  /** Folds in the cards of a hand: as they stand, or rising if their order does not count. */
  public static long of(long hash, List<Rational> hand, boolean anyOrder) {
    Rational[] cards = hand.toArray(new Rational[0]);
    if (anyOrder) {
      Arrays.sort(cards);
    }
    long folded = hash;
    for (Rational card : cards) {
      folded = of(folded, card);
    }
    return folded;
  }

  /** A number from 0 to just under the bound. */
  public static int below(long hash, int bound) {
    return (int) ((hash >>> 1) % bound);
  }

  private static long scramble(long bits) {
    long once = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    long twice = (once ^ (once >>> 27)) * 0x94d049bb133111ebL;
    return twice ^ (twice >>> 31);
  }
}
