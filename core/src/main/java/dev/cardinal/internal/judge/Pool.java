package dev.cardinal.internal.judge;

import static java.util.Collections.frequency;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.notation.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that an answer may still use: cards, and the results of earlier steps. */
final class Pool {
  private final int[] hand;
  private final boolean inPlay;
  private final List<Rational> cards = new ArrayList<>();
  private final List<Rational> made = new ArrayList<>();
  private final List<Piece> results;
  private final List<Rational> offered;

  /** The cards of a hand that are free, and what has been built from the others. */
  Pool(int[] hand, List<Piece> built, boolean inPlay) {
    this.hand = hand;
    this.inPlay = inPlay;
    this.results = new ArrayList<>(built);
    for (int card : hand) {
      cards.add(Rational.of(card));
    }
    offered = inPlay ? Stream.concat(resultValues().stream(), cards.stream()).toList() : List.of();
  }

  /** Uses up an earlier result and gives its working, or else a card. Null if there is neither. */
  @Nullable List<Token> take(Rational value) {
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i).value().equals(value)) {
        return results.remove(i).postfix();
      }
    }
    return cards.remove(value) ? List.of() : null;
  }

  /** Whether this value would still be here once those had been taken. */
  boolean has(Rational value, List<Rational> taken) {
    return frequency(cards, value) + frequency(resultValues(), value) > frequency(taken, value);
  }

  /** The results that are not used yet, the latest last. */
  List<Piece> results() {
    return results;
  }

  List<Rational> resultValues() {
    List<Rational> values = new ArrayList<>(results.size());
    results.forEach(result -> values.add(result.value()));
    return values;
  }

  void addResult(Piece result) {
    made.add(result.value());
    results.add(result);
  }

  /** Why {@link #take} refused this value. */
  String whyMissing(Rational value) {
    String number = Wording.number(value);
    if (inPlay) {
      return "there is no "
          + (offered.contains(value) ? "other " : "")
          + number
          + "; you have "
          + Wording.list(offered);
    }
    if (made.contains(value)) {
      return number + " is already used up; each card and each result counts once";
    }
    List<Rational> dealt = new ArrayList<>(hand.length);
    for (int card : hand) {
      dealt.add(Rational.of(card));
    }
    dealt.sort(null);
    int copies = frequency(dealt, value);
    if (copies > 0) {
      return number + " is used too often; it was dealt " + Wording.times(copies);
    }
    return number
        + (made.isEmpty() ? " was not dealt" : " is neither a card nor an earlier result")
        + (dealt.size() == 1 ? "; the card is " : "; the cards are ")
        + Wording.list(dealt);
  }

  /** What the last result leaves out, as a message, or null if nothing. */
  @Nullable String unused() {
    if (!cards.isEmpty()) {
      cards.sort(null);
      return Wording.subject(cards) + " not used";
    }
    if (results.size() < 2) {
      return null;
    }
    return (results.size() == 2 ? "the result " : "the results ")
        + Wording.subject(resultValues().subList(0, results.size() - 1))
        + " not used; every card must count towards the last step";
  }
}
