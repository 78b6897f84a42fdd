package dev.cardinal.arithmetic;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.platform.Matches;
import dev.cardinal.internal.words.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a hand as people write it, such as {@code 3388}, {@code cards = [3,3,8,8]} or {@code 70, 9,
 * 5 -> 149}. Text with two readings is refused, unless one of them is plainly meant.
 */
public final class HandReader {
  /** What a hand says. */
  public static final class Reading {
    private final List<Integer> cards;
    private final OptionalLong target;
    private final boolean unusual;

    private Reading(List<Integer> cards, OptionalLong target, boolean unusual) {
      this.cards = Collections.unmodifiableList(cards);
      this.target = target;
      this.unusual = unusual;
    }

    /** The cards, in the order written. */
    public List<Integer> cards() {
      return cards;
    }

    /** The target in the hand or beside it, never the default of the rules. */
    public OptionalLong target() {
      return target;
    }

    /** Whether people should be shown this reading. */
    public boolean unusual() {
      return unusual;
    }
  }

  private static final Pattern RUN = Pattern.compile("(?i)[\\dATJQK]++");
  private static final Pattern CARD_OF_RUN = Pattern.compile("10|.");
  private static final Pattern SHAPE = Pattern.compile("(?i)[\\dATJQK]++(?:\\.0++)?");
  private static final Pattern TARGET =
      Pattern.compile("[ \\[({]*+([-+]?\\d++)(?:\\.00?)?[ \\])}\"';,]*+");
  private static final Pattern HALVES = Pattern.compile(" *+\\d\\d ++\\d\\d *+");
  private static final Pattern PADDED =
      Pattern.compile("(?<![\\d.])[1-9]\\d{0,2}[ ,']0\\d\\d(?!\\d)");
  private static final Pattern THOUSANDS =
      Pattern.compile("(?<![\\d.]|\\d,)[1-9]\\d{0,2}(?:[,']\\d{3})++(?!,?\\d)");
  private static final Pattern DECIMAL = Pattern.compile("(?<!\\d,?)\\d++,\\d\\d?(?!,?\\d)");

  private final Rules rules;
  private final OptionalLong target;
  private final boolean targetLast;

  /**
   * Makes a reader for one game.
   *
   * @param rules the game, whose usual hand tells readings apart
   * @param target the target that was given beside the hand, if any
   * @param targetLast whether the last number is the target, where none is marked
   */
  public HandReader(Rules rules, OptionalLong target, boolean targetLast) {
    this.rules = rules;
    this.target = target;
    this.targetLast = targetLast;
  }

  /** How many words hold cards, if the text looks like a hand and nothing else; otherwise 0. */
  public static int countWords(String text) {
    StringTokenizer words = HandText.words(HandText.of(text).cards());
    int count = 0;
    for (; words.hasMoreTokens(); count++) {
      if (!SHAPE.matcher(words.nextToken()).matches()) {
        return 0;
      }
    }
    return count;
  }

  /**
   * Reads a list, whose numbers are never split.
   *
   * @throws CardinalException if it is outside the {@link Limits}, or names another target
   */
  public Reading read(long... numbers) {
    int size = Limits.checkHandSize(Math.max(0, numbers.length - (targetLast ? 1 : 0)));
    List<Integer> cards = new ArrayList<>(size);
    for (int at = 0; at < size; at++) {
      cards.add(Limits.checkCard(numbers[at]));
    }
    return new Reading(cards, targetLast ? agreed(numbers[size]) : target, targetLast);
  }

  /**
   * Reads a text.
   *
   * @throws CardinalException if it is no hand, has two readings, or names another target
   */
  public Reading read(String text) {
    HandText hand = HandText.of(HandText.unnumbered(text));
    StringTokenizer tokens = HandText.words(hand.cards());
    boolean last = targetLast && hand.target() == null;
    int size = Limits.checkHandSize(Math.max(0, tokens.countTokens() - (last ? 1 : 0)));
    List<String> words = new ArrayList<>(size);
    while (words.size() < size) {
      words.add(tokens.nextToken());
    }
    String written = last ? tokens.nextToken() : hand.target();
    OptionalLong goal = written == null ? target : agreed(parseTarget(written));
    // Square brackets make a list, as in JSON.
    boolean bare = hand.cards().indexOf('[') < 0;
    List<Integer> cards = new ArrayList<>();
    for (String word : bare && size == 1 ? split(whole(words.get(0)), goal) : words) {
      cards.add(Cards.parseCard(word));
    }
    refuseMarksInNumbers(hand.cards(), words, cards, size + (last ? 1 : 0));
    if (bare && size == 2 && goal.isEmpty()) {
      refuseRunsInTwoCards(hand.cards(), words, cards);
    }
    if (bare && cards.size() == 1 && written != null) {
      refuseTargetFirst(text, cards.get(0), whole(written.strip()));
    }
    if (size > 2) {
      refuseNumberApart(text, hand, words, written == null);
    }
    boolean unusual = written != null || size == 1 || HandText.words(text).countTokens() != size;
    return new Reading(cards, goal, unusual);
  }

  private OptionalLong agreed(long written) {
    if (target.isPresent() && target.getAsLong() != written) {
      throw Phrase.TWO_TARGETS.invalid(written, target.getAsLong());
    }
    return OptionalLong.of(Limits.checkTarget(written));
  }

  private static long parseTarget(String text) {
    String word = text.strip();
    if (word.length() == 1 && Cards.faceValue(word.charAt(0)) > 0) {
      return Cards.faceValue(word.charAt(0));
    }
    Matcher number = TARGET.matcher(word);
    if (!number.matches()) {
      throw Phrase.NOT_A_TARGET.invalid(quote(word));
    }
    try {
      return Long.parseLong(number.group(1));
    } catch (NumberFormatException e) {
      throw Limits.targetTooLarge(quote(word));
    }
  }

  /** Without the {@code .0} that a table of floats adds. */
  private static String whole(String word) {
    int point = word.indexOf('.');
    return point > 0 && Cards.isZeroFraction(word, point) ? word.substring(0, point) : word;
  }

  private boolean isRun(String word) {
    return word.length() == rules.defaultSize() && RUN.matcher(word).matches();
  }

  /** Refuses {@code 24=3388}, but not {@code 1000 = 1000}. */
  private void refuseTargetFirst(String text, int card, String written) {
    if (isRun(written) && !written.equals(Integer.toString(card))) {
      throw Phrase.CARD_OR_TARGET_FIRST.invalid(quote(text), card, written);
    }
  }

  /** Refuses {@code 3 3 8 8 | 24} and {@code 1; 3 3 8 8}, but not {@code 3|3|8|8|24}. */
  private void refuseNumberApart(String text, HandText hand, List<String> words, boolean open) {
    int end = words.size() - 1;
    boolean spare = end == rules.defaultSize();
    if (open && hand.setsApart(end - 1, end, spare)) {
      String cards = String.join(" ", words.subList(0, end));
      throw Phrase.TARGET_OR_CARD.invalid(quote(text), cards, words.get(end));
    }
    if (hand.setsApart(0, end, spare)) {
      throw Phrase.LIST_NUMBER_OR_CARD.invalid(
          quote(text), String.join(" ", words.subList(1, end + 1)), words.get(0));
    }
  }

  /** The cards of a hand that is one word. */
  private List<String> split(String word, OptionalLong goal) {
    int size = rules.defaultSize();
    OptionalLong wanted = goal.isPresent() ? goal : rules.defaultTarget();
    if (word.length() > 2 * size
        || !RUN.matcher(word).matches()
        || (wanted.isPresent() && word.equals(Long.toString(Math.abs(wanted.getAsLong()))))) {
      return List.of(word);
    }
    if (word.length() == size) {
      return Matches.characters(word);
    }
    List<String> parts = Matches.all(CARD_OF_RUN.matcher(word));
    if (!word.chars().allMatch(Character::isDigit)) {
      return parts.size() == size ? parts : List.of(word);
    }
    if (word.length() > 2 && (word.startsWith("0") || Cards.parseCard(word) > highestCard())) {
      throw doubt(word, Phrase.CARD_OR_CARDS, parts, "[" + word + "]");
    }
    return List.of(word);
  }

  /** Refuses {@code 1,000 2 3 4} and {@code 1,5 2 3 4}, but not {@code 1,100,25,50}. */
  private void refuseMarksInNumbers(
      String text, List<String> words, List<Integer> cards, int numbers) {
    int size = rules.defaultSize();
    boolean wide = numbers > words.size();
    for (String word : words) {
      wide |= word.length() == 3;
    }
    if (wide) {
      Matcher padded = PADDED.matcher(text);
      if (!words.get(0).matches("0\\d\\d") && padded.find()) {
        throw doubt(padded.group());
      }
      Matcher group = THOUSANDS.matcher(text);
      if (group.find()
          && HandText.words(group.group()).countTokens() < numbers
          && (cards.size() != size || Collections.max(cards) > highestCard())) {
        throw doubt(group.group());
      }
    }
    if (cards.size() > size) {
      List<String> decimals = Matches.all(DECIMAL.matcher(text));
      if (cards.size() - decimals.size() == size) {
        String first = decimals.get(0);
        throw doubt(first, Phrase.DECIMAL_OR_CARDS, List.of(first.split(",", -1)), "");
      }
    }
  }

  /** Refuses {@code 3388 24} and {@code 33 88}, but not {@code 12 12} or {@code 48 24}. */
  private void refuseRunsInTwoCards(String text, List<String> words, List<Integer> cards) {
    long usual = rules.defaultTarget().orElse(-1);
    int size = rules.defaultSize();
    for (int at = 0; at < 2; at++) {
      String run = whole(words.get(at));
      if (isRun(run) && cards.get(1 - at) == usual) {
        throw Phrase.CARDS_OR_TARGET.invalid(quote(text), cards.toString(), run, usual, at + 1);
      }
    }
    if (size == 4
        && HALVES.matcher(text).matches()
        && Collections.min(cards) > highestCard()
        && Math.abs(cards.get(0) - cards.get(1)) != usual) {
      throw doubt(
          text,
          Phrase.TWO_CARDS_OR_MORE,
          Matches.characters(text.replace(" ", "")),
          cards.toString());
    }
  }

  private int highestCard() {
    List<Deck.Run> runs = rules.defaultDeck().runs();
    return runs.get(runs.size() - 1).last();
  }

  private static CardinalException doubt(String thousands) {
    List<String> parts = Cards.words(thousands).map(part -> "" + Cards.parseCard(part)).toList();
    return doubt(thousands, Phrase.THOUSANDS_OR_CARDS, parts, thousands.replaceAll("\\D", ""));
  }

  private static CardinalException doubt(
      String text, Phrase doubt, List<String> cards, String cure) {
    return doubt.invalid(quote(text), String.join(" ", cards), cure);
  }
}
