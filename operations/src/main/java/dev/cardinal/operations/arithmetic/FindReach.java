package dev.cardinal.operations.arithmetic;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Limits;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.declare.Is;
import dev.cardinal.declare.Spread;
import dev.cardinal.internal.model.Variant;
import dev.cardinal.operations.schema.Decoder;
import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Outcome;
import dev.cardinal.operations.schema.Progress;
import dev.cardinal.solving.Reason;
import dev.cardinal.solving.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The operation {@code reach}. */
public final class FindReach extends Operation<FindReach.Request, FindReach.Result> {
  private static final int USUAL_COUNT = 100;

  public record Request(
      @Spread("PuzzleFields.HAND_ONLY") Puzzle hand,
      @Is("the lowest target (default: 1, or 100 under countdown)") OptionalLong from,
      @Is("the highest target (default: 100, or 999 under countdown)") OptionalLong to) {}

  public record Result(
      @Is(value = "the hand", type = "CARDS") List<Integer> cards,
      @Is("the lowest target") long from,
      @Is("the highest target") long to,
      @Is("the targets made, rising") List<Long> reachable,
      @Is("whether the others are proved out of reach") boolean complete,
      @Is("why it is not complete: time, memory or interrupted") Optional<Reason> reason) {}

  public FindReach() {
    super(
        "reach",
        "List the targets of a range that a hand can make.",
        FindReach_Request.SHAPE,
        FindReach_Result.SHAPE,
        Trait.TIMED,
        Trait.TAKES_ROWS);
  }

  @Override
  public Result answer(Request request, Budget budget, Progress progress) {
    Targets targets = targets(request);
    var reach = Solver.create().withBudget(budget).reach(request.hand, targets);
    return new Result(
        Decoder.boxed(request.hand.cards()),
        targets.from(),
        targets.to(),
        Arrays.stream(reach.reachable()).boxed().toList(),
        reach.complete(),
        reach.reason());
  }

  /** Where the default for one end would leave the range empty, it has a hundred targets. */
  private static Targets targets(Request request) {
    Targets usual = Variant.of(request.hand.rules()).reach();
    long from = request.from.orElse(usual.from());
    long to = request.to.orElse(usual.to());
    if (from > to && request.to.isEmpty()) {
      to = Math.min(from + USUAL_COUNT - 1, Limits.TARGET);
    } else if (from > to && request.from.isEmpty()) {
      from = to > 0 ? 1 : Math.max(to - USUAL_COUNT + 1, -Limits.TARGET);
    }
    return new Targets(from, to);
  }

  @Override
  public Outcome outcome(Result result) {
    return result.complete ? Outcome.YES : Outcome.UNDECIDED;
  }

  @Override
  public boolean looksCheap(Request request) {
    return PuzzleFields.isSmall(request.hand);
  }
}
