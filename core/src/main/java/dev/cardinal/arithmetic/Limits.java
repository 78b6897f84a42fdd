package dev.cardinal.arithmetic;

import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.words.Phrase;

/** The largest inputs that the arithmetic puzzles accept. */
public final class Limits {
  /** Cards in a hand. */
  public static final int HAND_SIZE = 20;

  /** The value of a card. */
  public static final int CARD = 1_000_000_000;

  /** The size of a target, of either sign. */
  public static final long TARGET = 1_000_000_000_000_000L;

  /** Characters in an answer. */
  public static final int ANSWER_LENGTH = 10_000;

  /** Characters in the whole response of a model. */
  public static final int RESPONSE_LENGTH = 4_000_000;

  /** Brackets open at once in an answer. */
  public static final int ANSWER_DEPTH = 200;

  /** Solutions listed for one puzzle. */
  public static final int SOLUTIONS = 100_000;

  /** Targets in a range. */
  public static final int TARGETS = 1_000_000;

  /** Hands in a census. */
  public static final int CENSUS_HANDS = 100_000_000;

  private Limits() {}

  static long checkTarget(long target) {
    if (target < -TARGET || target > TARGET) {
      throw targetTooLarge(Long.toString(target));
    }
    return target;
  }

  static CardinalException targetTooLarge(String target) {
    return Phrase.TARGET_TOO_LARGE.overLimit(target);
  }

  static int checkHandSize(long size) {
    if (size < 1) {
      throw Phrase.NO_CARDS.invalid(size, HAND_SIZE);
    }
    if (size > HAND_SIZE) {
      throw Phrase.TOO_MANY_CARDS.overLimit(size, HAND_SIZE);
    }
    return (int) size;
  }

  static int checkCard(long card) {
    if (card < 0) {
      throw Phrase.NEGATIVE_CARD.invalid(card);
    }
    if (card > CARD) {
      throw cardTooLarge(Long.toString(card));
    }
    return (int) card;
  }

  static CardinalException cardTooLarge(String card) {
    return Phrase.CARD_TOO_LARGE.overLimit(card, CARD);
  }
}
