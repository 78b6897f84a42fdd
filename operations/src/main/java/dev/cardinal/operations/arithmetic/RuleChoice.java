package dev.cardinal.operations.arithmetic;

import dev.cardinal.arithmetic.Rules;
import dev.cardinal.declare.Is;
import dev.cardinal.internal.model.Variant;
import dev.cardinal.operations.schema.Shape;
import java.util.Optional;

/** A request's rules: a named set, and changes to it. */
public record RuleChoice(
    @Is(value = "a game", last = true) Optional<Rules> rules,
    @Is(value = "which cards a solution uses: all or some", last = true) Optional<Rules.Use> use,
    @Is(value = "what each step may make: any, whole or positive", last = true)
        Optional<Rules.Steps> steps,
    @Is(value = "allow a sign before a number or bracket", last = true)
        Optional<Boolean> unaryMinus,
    @Is(value = "the operators allowed: any part of +-*/", last = true)
        Optional<String> operators) {

  /** Names the games that there are. */
  public static final Shape<RuleChoice> SHAPE =
      RuleChoice_Shape.SHAPE.describing("rules", Variant.names(" (default)"));

  /** The rules that result. */
  public Rules chosen() {
    Rules made = rules.orElse(Rules.TWENTY_FOUR);
    made = use.isEmpty() ? made : made.withUse(use.get());
    made = steps.isEmpty() ? made : made.withSteps(steps.get());
    made = unaryMinus.isEmpty() ? made : made.withUnaryMinus(unaryMinus.get());
    return operators.isEmpty() ? made : made.withOperators(operators.get());
  }
}
