package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.args.Invocation;
import dev.cardinal.app.cli.terminal.ProgressMeter;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.AtomicFile;
import dev.cardinal.app.files.Failures;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Reply;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where a worksheet went, and the seed that gives it again. */
final class WorksheetView extends View {
  private static final Flag OUTPUT =
      Flag.text("output", "the PDF (default: worksheet.pdf; - is standard output)")
          .labelled("FILE");

  WorksheetView() {
    super(
        Operations.named("worksheet"),
        "cardinal worksheet",
        "cardinal worksheet --level easy --operators +- --target 10 --title Warm-up",
        "cardinal worksheet --rules countdown --paper letter --versions 3 --output quiz.pdf");
  }

  @Override
  List<Flag> fileFlags() {
    return List.of(OUTPUT);
  }

  @Override
  public void run(Map<String, Object> typed, Invocation call) throws IOException {
    String name = Objects.toString(typed.remove(OUTPUT.name()), "worksheet.pdf");
    if (name.isEmpty()) {
      throw CardinalException.invalid("--output is empty; give a name, such as worksheet.pdf");
    }
    if (name.equals("-")) {
      Terminal out = call.terminal();
      if (out.isScreen()) {
        throw CardinalException.invalid(
            "--output - would put a PDF on the screen; redirect it, or name a file");
      }
      out.complain("used the seed " + write(typed, call, out.bytes()).get("seed"));
      return;
    }
    Map<String, Object> body;
    // Opened first, so that a bad name costs no work.
    try (AtomicFile file = new AtomicFile(Path.of(name))) {
      body = write(typed, call, file.stream());
      file.commit();
    } catch (IOException | InvalidPathException e) {
      throw new IOException("\"" + name + "\": " + Failures.cause(e), e);
    }
    body.put(OUTPUT.name(), name);
    show(body, call);
  }

  /** Writes the PDF, and returns the rest of the reply. */
  private Map<String, Object> write(Map<String, Object> request, Invocation call, OutputStream pdf)
      throws IOException {
    request.putIfAbsent("timeout_ms", "0");
    Reply<?> reply;
    try (ProgressMeter meter = new ProgressMeter(call.terminal())) {
      reply = operation.decode(request).answer(call.ceiling(), meter);
    }
    pdf.write(Operations.WORKSHEET.bytes(reply));
    Map<String, Object> body = new LinkedHashMap<>(reply.body());
    body.remove("pdf");
    return body;
  }

  @Override
  void print(Fields reply, Terminal out) throws IOException {
    List<Fields> puzzles = Fields.rows(reply.list("puzzles"));
    Fields last = puzzles.get(puzzles.size() - 1);
    long versions = last.number("version");
    out.line(
        Terminal.Style.GOOD,
        ("Wrote " + reply.text("output") + ": " + (versions == 1 ? "" : versions + " versions of "))
            + (Say.count(last.number("number"), "puzzle") + " and the answer key."));
    out.line("For the same sheet again, add --seed " + reply.text("seed"));
  }
}
