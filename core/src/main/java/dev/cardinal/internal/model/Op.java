package dev.cardinal.internal.model;

import dev.cardinal.arithmetic.Extra;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The table of all that a solution may do, which can grow where the exported {@link Operator}
 * cannot. The plain engine plays a new row at once, and no other engine meets it until it lists it.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Op {
  ADD(Operator.ADD),
  SUBTRACT(Operator.SUBTRACT),
  MULTIPLY(Operator.MULTIPLY),
  DIVIDE(Operator.DIVIDE),
  NEGATE("-", true, Rules::unaryMinus, (operand, same) -> operand.negate()),
  POWER("^", false, rules -> rules.allows(Extra.POWER), Powers::power),
  ROOT(
      "sqrt",
      true,
      rules -> rules.allows(Extra.ROOT),
      (operand, same) -> Powers.squareRoot(operand)),
  FACTORIAL(
      "!",
      true,
      rules -> rules.allows(Extra.FACTORIAL),
      (operand, same) -> Powers.factorial(operand));

  final @Nullable Operator operator;
  private final String symbol;
  private final boolean unary;
  private final Predicate<Rules> allowed;
  private final BiFunction<Rational, Rational, @Nullable Rational> result;

  Op(Operator operator) {
    this.operator = operator;
    this.symbol = String.valueOf(operator.symbol());
    this.unary = false;
    this.allowed = rules -> rules.allows(operator);
    this.result =
        (a, b) -> operator == Operator.DIVIDE && b.signum() == 0 ? null : operator.apply(a, b);
  }

  Op(
      String symbol,
      boolean unary,
      Predicate<Rules> allowed,
      BiFunction<Rational, Rational, @Nullable Rational> result) {
    this.operator = null;
    this.symbol = symbol;
    this.unary = unary;
    this.allowed = allowed;
    this.result = result;
  }

  /** The value, or null if there is none. A unary operation is given its operand twice. */
  public @Nullable Rational apply(Rational left, Rational right) {
    return result.apply(left, right);
  }

  public String symbol() {
    return symbol;
  }

  /** Whether an expression that has this must keep {@linkplain Powers#isWithinLimit the limit}. */
  public boolean limitsValues() {
    return this == POWER || this == FACTORIAL;
  }

  public static Op of(Operator operator) {
    return switch (operator) {
      case ADD -> ADD;
      case SUBTRACT -> SUBTRACT;
      case MULTIPLY -> MULTIPLY;
      case DIVIDE -> DIVIDE;
    };
  }

  public boolean isUnary() {
    return unary;
  }

  public boolean isAllowedBy(Rules rules) {
    return allowed.test(rules);
  }
}
