package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A verdict, and the answer that earned it. */
final class GradeView extends View {
  private final CheckView check = new CheckView();

  GradeView() {
    super(
        Operations.named("grade"),
        "cardinal grade \"So: <answer>8/(3-8/3)</answer>\" --cards 3 3 8 8",
        "cardinal grade --input responses.jsonl --rules llm --group-by model --output graded.jsonl");
  }

  @Override
  List<Flag> fileFlags() {
    return GradeReport.FLAGS;
  }

  @Override
  FileReport report(FileCommand command, Map<String, Object> flags) {
    return new GradeReport(command, flags);
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    check.print(reply, out);
    if (reply.has("answer")) {
      out.line("The answer judged: " + reply.text("answer").replaceAll("\\s+", " "));
    }
  }

  @Override
  String brief(Fields reply) {
    return check.brief(reply);
  }
}
