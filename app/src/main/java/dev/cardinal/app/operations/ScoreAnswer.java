package dev.cardinal.app.operations;

import static dev.cardinal.app.operations.Field.optional;
import static dev.cardinal.app.operations.Field.required;
import static dev.cardinal.app.operations.Type.Basic.INT;
import static dev.cardinal.app.operations.Type.Basic.TEXT;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.puzzles.Score;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The operation {@code score}. */
final class ScoreAnswer extends Operation {
  ScoreAnswer() {
    super(
        "score",
        "Give a player's answer its points.",
        PuzzleFields.withRules(
            required("answer", TEXT, "an expression, written steps, or \"no solution\"")
                .asPositional(),
            PuzzleFields.HAND.inColumns(),
            PuzzleFields.TARGET.inColumns(),
            PuzzleFields.TIMEOUT),
        List.of(
            required("verdict", TEXT, "as in check"),
            optional("value", TEXT, "what the answer makes"),
            required("message", TEXT, "the verdict in words"),
            optional("distance", TEXT, "how far that is from the target, unless a rule is broken"),
            required("points", INT, "10 if correct; under countdown 7 within 5, 5 within 10")));
  }

  @Override
  Reply answer(Fields fields, Budget ceiling, Progress progress) {
    Score score =
        Score.of(fields.puzzle(), fields.text("answer"), PuzzleFields.budget(fields, ceiling));
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("verdict", score.verdict().id());
    score.value().ifPresent(value -> body.put("value", value.toString()));
    body.put("message", score.message());
    score.distance().ifPresent(distance -> body.put("distance", distance.toString()));
    body.put("points", score.points());
    return new Reply(Check.outcome(score.verdict()), body);
  }
}
