package dev.cardinal.internal.model;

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
  NEGATE(null, true, Rules::unaryMinus, (operand, same) -> operand.value().negate());

  final @Nullable Operator operator;
  private final boolean unary;
  private final Predicate<Rules> allowed;

  /** The value, or null if there is none. It sees trees, as some operations take only cards. */
  final BiFunction<Tree, Tree, @Nullable Rational> result;

  Op(Operator operator) {
    this(
        operator,
        false,
        rules -> rules.allows(operator),
        (a, b) ->
            operator == Operator.DIVIDE && b.value().signum() == 0
                ? null
                : operator.apply(a.value(), b.value()));
  }

  Op(
      @Nullable Operator operator,
      boolean unary,
      Predicate<Rules> allowed,
      BiFunction<Tree, Tree, @Nullable Rational> result) {
    this.operator = operator;
    this.unary = unary;
    this.allowed = allowed;
    this.result = result;
  }

  static Op of(Operator operator) {
    if (operator.isAdditive()) {
      return operator == Operator.ADD ? ADD : SUBTRACT;
    }
    return operator == Operator.MULTIPLY ? MULTIPLY : DIVIDE;
  }

  public boolean isUnary() {
    return unary;
  }

  public boolean isAllowedBy(Rules rules) {
    return allowed.test(rules);
  }
}
