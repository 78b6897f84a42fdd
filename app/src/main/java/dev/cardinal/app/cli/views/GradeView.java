package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Fields;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A verdict, and the answer that earned it. */
final class GradeView implements View {
  private final CheckView check = new CheckView();

  @Override
  public List<String> examples() {
    return List.of(
        "cardinal grade \"So: <answer>8/(3-8/3)</answer>\" --cards 3 3 8 8",
        "cardinal grade --input responses.jsonl --rules llm --group-by model --output graded.jsonl");
  }

  @Override
  public List<Field> fileFlags() {
    return GradeReport.FLAGS;
  }

  @Override
  public FileReport report(FileCommand command, Map<String, Object> flags) {
    return new GradeReport(command, flags);
  }

  @Override
  public void print(Fields reply, Terminal out) throws IOException {
    check.print(reply, out);
    if (reply.has("answer")) {
      out.line("The answer judged: " + reply.text("answer").replaceAll("\\s+", " "));
    }
  }

  @Override
  public String brief(Fields reply) {
    return check.brief(reply);
  }
}
