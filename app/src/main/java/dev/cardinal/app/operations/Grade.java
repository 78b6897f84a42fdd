package dev.cardinal.app.operations;

import static dev.cardinal.app.operations.Field.optional;
import static dev.cardinal.app.operations.Field.required;
import static dev.cardinal.app.operations.Type.Basic.TEXT;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.checking.GradeResult;
import dev.cardinal.checking.Grader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The operation {@code grade}. */
final class Grade extends Operation {
  Grade() {
    super(
        "grade",
        "Find the answer in a language model's response, and judge it.",
        PuzzleFields.withRules(
            // Never "answer": in a data set, that column is the key.
            required("response", TEXT, "the model's whole output")
                .asPositional()
                .inColumns("response", "completion", "output"),
            PuzzleFields.HAND,
            PuzzleFields.TARGET,
            optional("require", TEXT, "take the answer only from an answer_tag, or only if boxed"),
            PuzzleFields.TIMEOUT),
        List.of(
            required("verdict", TEXT, "as for check, or no_answer"),
            optional("value", TEXT, "what the answer makes"),
            required("message", TEXT, "the verdict in words"),
            optional("answer", TEXT, "the part of the response that was judged")));
  }

  @Override
  Reply answer(Fields fields, Budget ceiling, Progress progress) {
    GradeResult result =
        grader(fields)
            .withBudget(PuzzleFields.budget(fields, ceiling))
            .grade(PuzzleFields.puzzle(fields), fields.text("response"));
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("verdict", result.verdict().id());
    result.value().ifPresent(value -> body.put("value", value.toString()));
    body.put("message", result.message());
    result.answer().ifPresent(answer -> body.put("answer", answer));
    return new Reply(Check.outcome(result.verdict()), body);
  }

  @Override
  void checkOptions(Fields fields) {
    super.checkOptions(fields);
    grader(fields);
  }

  private static Grader grader(Fields fields) {
    return fields.has("require")
        ? Grader.create().withRequire(Grader.Require.named(fields.text("require")))
        : Grader.create();
  }
}
