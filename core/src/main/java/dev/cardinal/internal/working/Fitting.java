package dev.cardinal.internal.working;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.Message;
import dev.cardinal.internal.judge.Piece;
import dev.cardinal.internal.judge.Referee;
import dev.cardinal.internal.judge.Ruling;
import dev.cardinal.internal.notation.Equation;
import dev.cardinal.internal.notation.Jotting;
import dev.cardinal.internal.notation.Leftovers;
import dev.cardinal.internal.notation.Literal;
import dev.cardinal.internal.notation.Token;
import dev.cardinal.internal.words.ReviewPhrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tries one step on each of several positions. */
final class Fitting {
  /** How a position was reached: from where, and what the step made. */
  record Arrival(Spot from, Rational result) {}

  /** Where the step leads, in the order of the positions that it was tried on. */
  final Map<Spot, Arrival> arrivals = new LinkedHashMap<>();

  private final Rules rules;
  private final Jotting step;
  private final Equation equation;
  private final Mentions mentions;

  /** Most positions differ only in pieces that the step does not name, and share a ruling. */
  private final Map<Spot, List<Ruling>> rulings = new HashMap<>();

  // The position where the step came nearest to being correct, and its verdict there.
  private @Nullable Spot nearest;
  private Verdict verdict = Verdict.TOO_LONG;

  // Of the positions that lack a number of the step, the first that has the most of them.
  private @Nullable Spot lacking;
  private int mostCovered = -1;

  /** What is wrong with its list, if nothing else is. */
  private @Nullable Message mislisted;

  /** A step that starts with an operator may go on from the last result. */
  Fitting(Rules rules, Jotting step, @Nullable Rational last, boolean spells) {
    this.rules = rules;
    this.step = step;
    Equation written = step.equation();
    boolean goesOn =
        written.startsWithOperator()
            && (!written.works() || !(written.startsWithSign() || written.bulleted()));
    equation = goesOn && last != null ? written.after(last) : written;
    mentions = new Mentions(rules, equation, spells);
  }

  /** How many numbers the step writes. */
  int size() {
    return mentions.size();
  }

  void tryOn(Spot from) {
    long covered = 0;
    for (Piece piece : from.pieces) {
      covered |= mentions.of(piece);
    }
    if (!mentions.areCoveredBy(covered)) {
      if (Long.bitCount(covered) > mostCovered) {
        mostCovered = Long.bitCount(covered);
        lacking = from;
      }
      return;
    }
    List<Piece> named = new ArrayList<>();
    List<Piece> others = new ArrayList<>();
    for (Piece piece : from.pieces) {
      (mentions.of(piece) != 0 ? named : others).add(piece);
    }
    for (Ruling ruling : rulings.computeIfAbsent(new Spot(named, rules), this::rule)) {
      if (ruling.isLegal()) {
        List<Piece> left = new ArrayList<>(ruling.pieces());
        left.addAll(others);
        arrive(from, new Spot(left, rules), Objects.requireNonNull(ruling.value()));
      } else if (nearest == null || ruling.verdict().compareTo(verdict) > 0) {
        nearest = from;
        verdict = ruling.verdict();
      }
    }
  }

  private List<Ruling> rule(Spot spot) {
    List<Ruling> readings = Referee.readings(rules, spot.pieces, step.text(), equation);
    Rational value = readings.get(0).value();
    if (value != null && step.rounds(value)) {
      List<List<Token>> exact = equation.sides().subList(0, equation.sides().size() - 1);
      return Referee.readings(
          rules, spot.pieces, step.text(), new Equation(exact, equation.bulleted()));
    }
    return readings;
  }

  private void arrive(Spot from, Spot to, Rational result) {
    Leftovers left = step.left();
    if (left == null || step.rounded() || left.lists(to.values, result)) {
      arrivals.putIfAbsent(to, new Arrival(from, result));
    } else if (mislisted == null) {
      mislisted = ReviewPhrase.LEAVES_OTHERS.with(to.values, left.readings().get(0));
    }
  }

  /** Whether another position could mend this fault. A sign or a bar may be part of a value. */
  boolean mayFitElsewhere(Verdict fault) {
    List<Token> working = equation.sides().get(equation.judgedSide());
    boolean literal = false;
    for (int at = 0; at < working.size(); at++) {
      literal |=
          Literal.negative(working, at) != null
              || (size() > 3 && Literal.fraction(working, at) != null);
    }
    return fault == Verdict.WRONG_CARDS || literal;
  }

  /** Why the step led nowhere. */
  Trail.Footing fault() {
    if (mislisted != null) {
      return Trail.Footing.refused(Verdict.WRONG_CARDS, mislisted);
    }
    // The whole position is judged, so that the message lists all of it.
    Ruling ruling = rule(Objects.requireNonNull(nearest == null ? lacking : nearest)).get(0);
    return Trail.Footing.refused(ruling.verdict(), ruling.message());
  }
}
