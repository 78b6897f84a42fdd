package dev.cardinal.internal.judge;

import static java.util.Collections.frequency;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.error.Message;
import dev.cardinal.internal.notation.Token;
import dev.cardinal.internal.words.Phrase;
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
  Message whyMissing(Rational value) {
    if (inPlay) {
      return (offered.contains(value) ? Phrase.NO_OTHER_PIECE : Phrase.NO_PIECE)
          .with(value, offered);
    }
    if (made.contains(value)) {
      return Phrase.USED_UP.with(value);
    }
    List<Rational> dealt = new ArrayList<>(hand.length);
    for (int card : hand) {
      dealt.add(Rational.of(card));
    }
    dealt.sort(null);
    int copies = frequency(dealt, value);
    return copies > 0
        ? Phrase.USED_TOO_OFTEN.with(value, copies)
        : (made.isEmpty() ? Phrase.NOT_DEALT : Phrase.NOT_MADE).with(value, dealt);
  }

  /** What the last result leaves out, or null if nothing. */
  @Nullable Message unused() {
    if (!cards.isEmpty()) {
      cards.sort(null);
      return Phrase.CARDS_UNUSED.with(cards);
    }
    return results.size() < 2
        ? null
        : Phrase.RESULTS_UNUSED.with(resultValues().subList(0, results.size() - 1));
  }
}
