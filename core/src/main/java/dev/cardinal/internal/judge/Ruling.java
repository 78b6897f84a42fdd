package dev.cardinal.internal.judge;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules make of a text.
 *
 * @param verdict the first that applies; for moves, which have no target, correct means legal
 * @param value what the last step really makes, if it can be worked
 * @param message why
 * @param pieces the results that are left, the latest last
 */
public record Ruling(
    Verdict verdict, @Nullable Rational value, Message message, List<Piece> pieces) {
  /** Whether no rule is broken, and all that is stated is true. */
  public boolean isLegal() {
    return verdict == Verdict.CORRECT;
  }

  /** The pieces of a legal ruling. */
  public List<Expression> built() {
    return pieces.stream().map(piece -> Piece.tree(piece.postfix())).toList();
  }
}
