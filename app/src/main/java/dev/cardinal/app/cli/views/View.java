package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Fields;
import dev.cardinal.app.operations.Operation;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** How an operation looks to people. */
public interface View {
  /** Whole command lines that work, the plainest first. */
  List<String> examples();

  /** Asks for what the text shows beyond the default reply. */
  default void prepare(Map<String, Object> request) {}

  /** Whether the command runs without a time limit unless it is given one. */
  default boolean runsLong() {
    return false;
  }

  void print(Fields reply, Terminal out) throws IOException;

  /** The flags that only a run over a file takes. */
  default List<Field> fileFlags() {
    return List.of();
  }

  /** What a run over a file tells, given the values of {@link #fileFlags}. */
  default FileReport report(FileCommand command, Map<String, Object> flags) {
    return new FileReport(command);
  }

  /** The reply on one line, as a row of a file is shown. */
  default String brief(Fields reply) {
    StringJoiner line = new StringJoiner(", ");
    reply
        .tree()
        .forEach(
            (name, value) -> {
              if (!(value instanceof List<?> list
                  && !list.isEmpty()
                  && list.get(0) instanceof Map)) {
                line.add(name + " " + value);
              }
            });
    return line.toString();
  }

  static View of(Operation operation) {
    return switch (operation.name()) {
      case "solve" -> new SolveView();
      case "check" -> new CheckView();
      case "grade" -> new GradeView();
      case "rate" -> new RateView();
      case "hint" -> new HintView();
      case "reach" -> new ReachView();
      case "census" -> new CensusView();
      case "generate" -> new GenerateView();
      case "worksheet" -> new WorksheetView();
      case "deal" -> DealView.DEAL;
      case "daily" -> DealView.DAILY;
      case "position" -> new PositionView();
      case "score" -> new ScoreView();
      case "pairs.solve" -> new PairsSolveView();
      case "pairs.check" -> new PairsCheckView();
      case "pairs.advise" -> new PairsAdviseView();
      case "pairs.odds" -> new PairsOddsView();
      case "pairs.deal" -> new PairsPositionView(PairsPositionView.DEAL);
      case "pairs.move" -> new PairsPositionView(PairsPositionView.MOVE);
      default -> throw new IllegalStateException("no view of " + operation.name());
    };
  }

  /** Shows how a request's hand was read, if that was in an unusual way. */
  static void reading(Fields request, Terminal out) throws IOException {
    if (request.reading().isPresent()) {
      out.line(request.reading().get());
    }
  }
}
