package dev.cardinal.internal.notation;

import dev.cardinal.arithmetic.Cards;
import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.error.Message;
import dev.cardinal.internal.words.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text cut into equations, which are not parsed yet.
 *
 * @param text the text as it looks, which the tokens point into
 * @param cuts one way to cut it, and a second if a space or a comma might end a step: {@code
 *     130,130-60}. There is none for a blank text, or for one past a limit.
 * @param excess the limit that the text is past, or null if it is within them
 * @param narrated whether a word, an arrow or a mere space joins parts of it
 */
public record Answer(
    String text, List<List<Equation>> cuts, @Nullable Message excess, boolean narrated) {
  /** Cuts a text at its separators, line breaks and equals signs. */
  public static Answer of(String written, Rules.Faces faces) {
    // A character is one or two chars, so a huge text need not be counted.
    if (written.length() > 2 * Limits.ANSWER_LENGTH
        || written.codePointCount(0, written.length()) > Limits.ANSWER_LENGTH) {
      return new Answer("", List.of(), Phrase.ANSWER_TOO_LONG.with(Limits.ANSWER_LENGTH), false);
    }
    String text = Source.visible(written);
    Tokens tokens = Lexer.tokens(text);
    for (int at = 0; faces == Rules.Faces.TEN && at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (token.weak()
          && token.kind() == Kind.NUMBER
          && Cards.faceValue(tokens.source().at(token.start())) > 10) {
        tokens
            .list()
            .set(at, new Token(Kind.NUMBER, token.start(), token.end(), Rational.of(10), true));
      }
    }
    int depth = depth(tokens);
    if (depth > Limits.ANSWER_DEPTH) {
      return new Answer("", List.of(), Phrase.TOO_DEEP.with(depth, Limits.ANSWER_DEPTH), false);
    }
    return new Answer(text, Cutter.cuts(tokens), null, isNarrated(tokens));
  }

  /** Whether the text says that there is no solution, and offers none. */
  public boolean givesUp() {
    return GivingUp.lastIn(Markup.unwrap(text)) >= 0
        && Claims.in(text, List.of(), false, false).stream().allMatch(Claim::givesUp);
  }

  private static boolean isNarrated(Tokens tokens) {
    for (int at = 0; at < tokens.size(); at++) {
      Kind kind = tokens.kind(at);
      if (kind.isArithmetic()
          ? tokens.isBesideNumber(at)
          : kind == Kind.YIELDS || tokens.isWorded(at)) {
        return true;
      }
    }
    return false;
  }

  private static int depth(Tokens tokens) {
    int deepest = 0;
    int open = 0;
    for (Token token : tokens.list()) {
      open = Math.max(0, open + token.kind().nesting());
      deepest = Math.max(deepest, open);
    }
    return deepest;
  }
}
