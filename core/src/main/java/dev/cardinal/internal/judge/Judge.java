package dev.cardinal.internal.judge;

import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.checking.Verdict;
import dev.cardinal.error.Message;
import dev.cardinal.internal.notation.Formula;
import dev.cardinal.internal.notation.Kind;
import dev.cardinal.internal.notation.Token;
import dev.cardinal.internal.platform.Matches;
import dev.cardinal.internal.words.Phrase;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rules to one reading of one answer. Faults may be found in any order: it keeps the
 * first of those whose verdict ranks highest.
 */
final class Judge {
  /** Far more than the steps of any hand can make. */
  private static final int MOST_FRACTIONS = 256;

  private final String text;
  private final Rules rules;
  private final Pool pool;
  private final Set<Rational> fractions = new HashSet<>();
  private Verdict verdict = Verdict.CORRECT;
  private @Nullable Message message;
  private int step;
  private boolean dividesByZero;

  Judge(Rules rules, Pool pool, String text) {
    this.text = text;
    this.rules = rules;
    this.pool = pool;
  }

  /** Whether an operation so far has made this value, and it is no whole number. */
  boolean hasMadeFraction(Rational value) {
    return fractions.contains(value);
  }

  /** Makes later messages name this written step, counted from 1. */
  void enterStep(int number) {
    step = number;
  }

  /** Whether a fault of this kind would be the one reported, and so is worth wording. */
  boolean wouldReport(Verdict kind) {
    return kind.compareTo(verdict) < 0;
  }

  void fault(Verdict kind, Message why) {
    if (wouldReport(kind)) {
      verdict = kind;
      message = step == 0 ? why : Phrase.IN_STEP.with(step, why);
    }
  }

  /** Uses up a value. If it was an earlier result, returns how that was built. */
  List<Token> take(Rational value) {
    List<Token> built = pool.take(value);
    if (built == null && wouldReport(Verdict.WRONG_CARDS)) {
      fault(Verdict.WRONG_CARDS, pool.whyMissing(value));
    }
    return built == null ? List.of() : built;
  }

  /**
   * Whether a formula was read and may be evaluated.
   *
   * @param played false for a stated result, whose signs and fraction bars are not moves
   */
  boolean admit(Formula formula, boolean played) {
    Message problem = formula.problem();
    if (problem != null) {
      fault(Verdict.UNREADABLE, problem);
      return false;
    }
    for (Token token : formula.postfix()) {
      Message objection = objection(token, played);
      if (objection != null) {
        fault(Verdict.FORBIDDEN_OPERATION, objection);
        return false;
      }
    }
    return true;
  }

  private @Nullable Message objection(Token token, boolean played) {
    Kind kind = token.kind();
    Operator operator = kind.operator();
    Phrase why = kind.foreignOperation();
    if (kind == Kind.FACTORIAL && text.substring(token.end()).isBlank()) {
      why = Phrase.EXCLAMATION;
    } else if (played && operator != null && !rules.allows(operator)) {
      why = Phrase.NO_OPERATOR;
    } else if (played
        && (kind == Kind.PLUS_SIGN || kind == Kind.MINUS_SIGN)
        && !rules.unaryMinus()) {
      why = Phrase.NO_SIGN;
    }
    if (why == null) {
      return null;
    }
    return why.with(
        operator != null && token.start() == token.end()
            ? "\"" + operator.symbol() + "\""
            : token.quoted(text),
        String.join(" ", Matches.characters(rules.operators())));
  }

  /** The value of a formula that {@link #admit} accepted, or null if it divides by zero. */
  @Nullable Rational evaluate(Formula formula, boolean played) {
    List<Token> postfix = formula.postfix();
    Rational[] stack = new Rational[postfix.size()];
    int top = -1;
    for (Token token : postfix) {
      Operator operator = token.kind().operator();
      if (token.kind() == Kind.NUMBER) {
        stack[++top] = token.value();
      } else if (token.kind() == Kind.MINUS_SIGN) {
        stack[top] = stack[top].negate();
        if (played && breaksSteps(stack[top])) {
          fault(Verdict.FORBIDDEN_STEP, Phrase.FORBIDDEN_SIGN.with(least(), stack[top]));
        }
      } else if (operator != null) {
        Rational right = stack[top--];
        Rational left = stack[top];
        if (operator == Operator.DIVIDE && right.signum() == 0) {
          dividesByZero = true;
          fault(Verdict.DIVISION_BY_ZERO, Phrase.DIVIDED_BY_ZERO.with(left));
          return null;
        }
        stack[top] = operator.apply(left, right);
        if (!stack[top].isInteger() && fractions.size() < MOST_FRACTIONS) {
          fractions.add(stack[top]);
        }
        if (played && breaksSteps(stack[top])) {
          fault(
              Verdict.FORBIDDEN_STEP,
              Phrase.FORBIDDEN_STEP.with(least(), left, operator.symbol(), right, stack[top]));
        }
      }
    }
    return stack[0];
  }

  private boolean breaksSteps(Rational result) {
    return !rules.steps().allows(result) && wouldReport(Verdict.FORBIDDEN_STEP);
  }

  private int least() {
    return rules.steps() == Rules.Steps.WHOLE ? 0 : 1;
  }

  /**
   * The ruling, given what the answer makes, or null if it could not be evaluated.
   *
   * @param whole whether this is a whole answer, which may have to use every card
   */
  Ruling finish(@Nullable Rational value, boolean whole) {
    step = 0;
    if (whole && rules.use() == Rules.Use.ALL && wouldReport(Verdict.WRONG_CARDS)) {
      Message unused = pool.unused();
      if (unused != null) {
        fault(Verdict.WRONG_CARDS, unused);
      }
    }
    boolean known = !dividesByZero && wouldReport(Verdict.FORBIDDEN_OPERATION);
    return new Ruling(
        verdict,
        known ? value : null,
        message != null ? message : Phrase.LEGAL.with(),
        pool.results());
  }
}
