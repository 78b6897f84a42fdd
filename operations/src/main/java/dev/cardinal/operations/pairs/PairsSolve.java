package dev.cardinal.operations.pairs;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.declare.Is;
import dev.cardinal.operations.schema.Progress;
import dev.cardinal.operations.schema.Shape;
import dev.cardinal.pairs.Planner;
import dev.cardinal.pairs.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The operation {@code pairs.solve}. */
public final class PairsSolve extends PairsOperation<PairsOperation.Opening, PairsSolve.Result> {
  public record Result(
      @Is("the best score") int round,
      @Is("the fewest coins that reach it") int coinsUsed,
      @Is(PLAN) List<Planned> plan,
      @Is("the best score for 0, 1, 2 and more coins") List<Integer> roundByCoins,
      @Is("what the pair of each round cost: 0, 1 or 2 coins") List<Integer> prices) {}

  public PairsSolve() {
    super(
        "pairs.solve",
        "Find the best play for a deck of the n+1 card game.",
        PairsOperation_Opening.SHAPE,
        PairsSolve_Result.SHAPE,
        Trait.TAKES_ROWS);
  }

  @Override
  public Result answer(Opening game, Budget budget, Progress progress) {
    var plan = Planner.solve(game.coins(), game.cards());
    return new Result(
        plan.round(),
        plan.coinsUsed(),
        Shape.each(plan.turns(), PairsSolve::planned),
        plan.roundByCoins(),
        plan.prices());
  }

  private static Planned planned(Turn turn) {
    return new Planned(
        OptionalInt.of(turn.round()), Optional.of(turn.drawn()), turn.keep(), turn.play());
  }
}
