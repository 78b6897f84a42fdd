package dev.cardinal.app.operations;

import static dev.cardinal.app.operations.Field.optional;
import static dev.cardinal.app.operations.Field.required;
import static dev.cardinal.app.operations.Type.Basic.TEXT;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.checking.Checker;
import dev.cardinal.checking.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The operation {@code check}. */
final class Check extends Operation {
  Check() {
    super(
        "check",
        "Judge an answer, and say what is wrong with it.",
        PuzzleFields.withRules(
            required("answer", TEXT, "an expression such as \"8/(3-8/3)\", or written steps")
                .asPositional()
                .inColumns("answer", "solution"),
            PuzzleFields.HAND,
            PuzzleFields.TARGET,
            PuzzleFields.TIMEOUT),
        List.of(
            required("verdict", TEXT, "correct, or the first thing that is wrong"),
            optional("value", TEXT, "what the answer makes"),
            required("message", TEXT, "the verdict in words")));
  }

  @Override
  Reply answer(Fields fields, Budget ceiling, Progress progress) {
    var result =
        Checker.check(
            PuzzleFields.puzzle(fields),
            fields.text("answer"),
            PuzzleFields.budget(fields, ceiling));
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("verdict", result.verdict().id());
    result.value().ifPresent(value -> body.put("value", value.toString()));
    body.put("message", result.message());
    return new Reply(outcome(result.verdict()), body);
  }

  static Outcome outcome(Verdict verdict) {
    return switch (verdict) {
      case CORRECT -> Outcome.YES;
      case UNKNOWN -> Outcome.UNDECIDED;
      default -> Outcome.NO;
    };
  }
}
