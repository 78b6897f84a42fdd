package dev.cardinal.arithmetic;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.words.Phrase;
import java.util.OptionalLong;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/** Reads cards as people write them. */
public final class Cards {
  private static final int MOST_DIGITS = 10;

  private Cards() {}

  /**
   * Reads a hand of the 24 game, such as {@code 3 3 8 8}, {@code 3388}, {@code A,T,J,Q} or {@code
   * [4, 1, 8, 7]}. A {@link HandReader} reads one of another game, or with its own target.
   *
   * @throws CardinalException if the text is no hand, has two readings, or gives a target but 24
   */
  public static int[] parse(String text) {
    HandReader.Reading hand =
        new HandReader(Rules.TWENTY_FOUR, OptionalLong.empty(), false).read(text);
    if (hand.target().isPresent() && !hand.target().equals(Rules.TWENTY_FOUR.defaultTarget())) {
      throw CardinalException.invalid(
          quote(text) + " has a target of its own; leave it out, or use a HandReader");
    }
    return hand.cards().stream().mapToInt(Integer::intValue).toArray();
  }

  /** The words of a list, between the separators that a hand may have. */
  public static Stream<String> words(String text) {
    StringTokenizer words = HandText.list(text);
    return Stream.generate(words::nextToken).limit(words.countTokens());
  }

  /**
   * Reads one card: a whole number from 0, which a spreadsheet may have saved as {@code 8.0}, or
   * one of {@code A T J Q K} in either case.
   *
   * @throws CardinalException if the word is no card
   */
  public static int parseCard(String word) {
    if (word.length() == 1 && faceValue(word.charAt(0)) > 0) {
      return faceValue(word.charAt(0));
    }
    int end = 0;
    while (end < word.length() && Character.isDigit(word.charAt(end))) {
      end++;
    }
    if (end == 0 || !isZeroFraction(word, end)) {
      throw notACard(word);
    }
    int start = 0;
    while (start < end - 1 && Character.digit(word.charAt(start), 10) == 0) {
      start++;
    }
    if (end - start > MOST_DIGITS) {
      throw Limits.cardTooLarge(quote(word));
    }
    return Limits.checkCard(Long.parseLong(word, start, end, 10));
  }

  private static CardinalException notACard(String word) {
    if (word.matches("-\\d{1,10}")) {
      return Phrase.SIGN_OR_DASH.invalid(quote(word), word.substring(1));
    }
    return word.matches("\\d{1,10}[-./]\\d{1,10}")
        ? Phrase.VALUE_OR_CARDS.invalid(quote(word), word.replaceAll("\\D", " "))
        : Phrase.NOT_A_CARD.invalid(quote(word));
  }

  /** The value of a face letter in either case, or 0 for any other character. */
  public static int faceValue(char letter) {
    return switch (letter) {
      case 'A', 'a' -> 1;
      case 'T', 't' -> 10;
      case 'J', 'j' -> 11;
      case 'Q', 'q' -> 12;
      case 'K', 'k' -> 13;
      default -> 0;
    };
  }

  /** Whether nothing, {@code .0} or {@code .00} follows. {@code 1.000} may mean a thousand. */
  static boolean isZeroFraction(String word, int from) {
    String rest = word.substring(from);
    return rest.isEmpty() || rest.equals(".0") || rest.equals(".00");
  }
}
