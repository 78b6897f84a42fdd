package dev.cardinal.app.cli;

import dev.cardinal.app.cli.terminal.LineReader;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.operations.JsonDocument;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.app.operations.Reply;
import dev.cardinal.arithmetic.Budget;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers each line of standard input with one line of JSON, flushed at once. */
final class Pipe {
  private final Terminal terminal;
  private final Budget ceiling;

  Pipe(Terminal terminal, Budget ceiling) {
    this.terminal = terminal;
    this.ceiling = ceiling;
  }

  void run() throws IOException {
    LineReader lines = new LineReader(terminal.in(), JsonDocument.MOST_BYTES);
    while (lines.next()) {
      if (!lines.isBlank()) {
        terminal.json(answer(lines));
        terminal.flush();
      }
    }
  }

  private Map<String, ?> answer(LineReader lines) {
    Map<String, @Nullable Object> reply = new LinkedHashMap<>();
    try {
      JsonDocument document = JsonDocument.read(lines.bytes(), lines.length());
      if (document.readable().containsKey("id")) {
        reply.put("id", document.readable().remove("id"));
      }
      Map<String, @Nullable Object> request = document.object();
      reply.putAll(Operations.named(request.remove("op")).call(request, ceiling).body());
    } catch (RuntimeException | Error fault) {
      reply.putAll(Reply.failure(Reply.explain(fault)));
    }
    return reply;
  }
}
