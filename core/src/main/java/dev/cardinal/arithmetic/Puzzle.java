package dev.cardinal.arithmetic;

import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.words.HandPhrase;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Cards, a target and the rules for making the one from the other. Immutable. */
public final class Puzzle {
  private static final Rational LARGEST = Rational.of(Limits.CARD);

  /** Whole cards from 0 are kept unboxed, for the quickest searches. Any other hand is wide. */
  private final int[] cards;

  private final List<Rational> wide;
  private final @Nullable Rational target;
  private final Rules rules;

  private Puzzle(int[] cards, List<Rational> wide, @Nullable Rational target, Rules rules) {
    this.cards = cards;
    this.wide = wide;
    this.target = target;
    this.rules = rules;
  }

  /**
   * A hand of the 24 game.
   *
   * @throws CardinalException if a card or the number of cards is outside the {@link Limits}
   */
  public static Puzzle of(int... cards) {
    Limits.checkHandSize(cards.length);
    int[] copy = cards.clone();
    for (int card : copy) {
      if (card < 0) {
        return of(Arrays.stream(copy).mapToObj(Rational::of).toList());
      }
      Limits.checkCard(card);
    }
    return new Puzzle(copy, List.of(), null, Rules.TWENTY_FOUR);
  }

  /** As {@link #of(int...)}, for cards that may be fractions. */
  public static Puzzle of(List<Rational> cards) {
    int[] whole = new int[Limits.checkHandSize(cards.size())];
    for (int i = 0; i < whole.length; i++) {
      Rational card = cards.get(i);
      if (!Rules.Steps.WHOLE.allows(card) || card.compareTo(LARGEST) > 0) {
        return new Puzzle(
            new int[0], cards.stream().map(Limits::checkCard).toList(), null, Rules.TWENTY_FOUR);
      }
      whole[i] = (int) card.longValueExact();
    }
    return new Puzzle(whole, List.of(), null, Rules.TWENTY_FOUR);
  }

  /**
   * This puzzle with a target of its own.
   *
   * @throws CardinalException if the target is outside the {@link Limits}
   */
  public Puzzle withTarget(long target) {
    return new Puzzle(cards, wide, Rational.of(Limits.checkTarget(target)), rules);
  }

  /** As {@link #withTarget(long)}, for a target that may be a fraction. */
  public Puzzle withTarget(Rational target) {
    return new Puzzle(cards, wide, Limits.checkTarget(target), rules);
  }

  /** This puzzle under other rules. Unless it has a target of its own, it takes theirs. */
  public Puzzle withRules(Rules rules) {
    return new Puzzle(cards, wide, target, rules);
  }

  /** The cards, in the order given. */
  public List<Rational> hand() {
    if (!hasWholeCards()) {
      return wide;
    }
    Rational[] hand = new Rational[cards.length];
    for (int i = 0; i < hand.length; i++) {
      hand[i] = Rational.of(cards[i]);
    }
    return List.of(hand);
  }

  /** Whether every card is a whole number from 0, so that {@link #cards} can hold it. */
  public boolean hasWholeCards() {
    return wide.isEmpty();
  }

  /**
   * A copy of the cards, in the order given.
   *
   * @throws CardinalException if one is a fraction or negative; {@link #hand} holds any
   */
  public int[] cards() {
    if (!hasWholeCards()) {
      throw CardinalException.invalid("Puzzle.cards cannot hold " + wide + "; use Puzzle.hand");
    }
    return cards.clone();
  }

  /**
   * The number to make.
   *
   * @throws CardinalException if none was given and the rules have no default
   */
  public Rational goal() {
    Rational known = knownTarget();
    if (known == null) {
      throw HandPhrase.NO_TARGET.invalid();
    }
    return known;
  }

  /**
   * The {@link #goal}, where it is a whole number.
   *
   * @throws CardinalException if it is a fraction, or if there is none
   */
  public long target() {
    Rational goal = goal();
    if (!goal.isInteger()) {
      throw CardinalException.invalid("Puzzle.target cannot hold " + goal + "; use Puzzle.goal");
    }
    return goal.longValueExact();
  }

  private @Nullable Rational knownTarget() {
    OptionalLong usual = target == null ? rules.defaultTarget() : OptionalLong.empty();
    return usual.isPresent() ? Rational.of(usual.getAsLong()) : target;
  }

  /** What a solution may do. */
  public Rules rules() {
    return rules;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Puzzle other
        && Arrays.equals(cards, other.cards)
        && wide.equals(other.wide)
        && Objects.equals(knownTarget(), other.knownTarget())
        && rules.equals(other.rules);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(cards), wide, knownTarget(), rules);
  }

  @Override
  public String toString() {
    Rational known = knownTarget();
    return hand() + (known != null ? " to " + known : "") + " under " + rules;
  }
}
