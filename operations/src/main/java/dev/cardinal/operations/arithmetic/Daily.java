package dev.cardinal.operations.arithmetic;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.declare.Is;
import dev.cardinal.declare.Spread;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Progress;
import dev.cardinal.puzzles.Deals;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** The operation {@code daily}. */
public final class Daily extends Operation<Daily.Request, Daily.Result> {
  public record Request(
      @Is(value = "a day such as 2027-01-31 (default: today in UTC)", positional = true)
          Optional<String> date,
      @Spread RuleChoice rules) {}

  public record Result(@Is("the day") String date, @Spread DealPuzzle.Dealt dealt) {}

  public Daily() {
    super(
        "daily",
        "Give the puzzle of the day, the same for everyone.",
        Daily_Request.SHAPE,
        Daily_Result.SHAPE,
        Trait.TIMED);
  }

  @Override
  public Result answer(Request request, Budget budget, Progress progress) {
    LocalDate date = request.date.map(Daily::date).orElseGet(() -> LocalDate.now(ZoneOffset.UTC));
    var made = Deals.create().withBudget(budget).daily(request.rules.chosen(), date);
    return new Result(date.toString(), DealPuzzle.Dealt.of(made));
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw CardinalException.invalid(
          "date cannot be " + quote(text) + "; give a real day as year-month-day: 2027-01-31");
    }
  }
}
