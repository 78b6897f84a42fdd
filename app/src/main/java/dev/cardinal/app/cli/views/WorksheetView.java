package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.args.Invocation;
import dev.cardinal.app.cli.terminal.ProgressMeter;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.files.AtomicFile;
import dev.cardinal.app.files.Failures;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Reply;
import dev.cardinal.operations.sheets.MakeWorksheet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Where a worksheet went, and the seed that gives it again. */
final class WorksheetView extends View<MakeWorksheet.Request, MakeWorksheet.Result> {
  private static final Flag OUTPUT =
      Flag.text("output", "the PDF (default: worksheet.pdf; - is standard output)")
          .labelled("FILE");

  WorksheetView() {
    super(
        Operations.WORKSHEET,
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
      out.complain("used the seed " + write(typed, call, out.bytes()).seed());
      return;
    }
    MakeWorksheet.Result made;
    // Opened first, so that a bad name costs no work.
    try (AtomicFile file = new AtomicFile(Path.of(name))) {
      made = write(typed, call, file.stream());
      file.commit();
    } catch (IOException | InvalidPathException e) {
      throw new IOException("\"" + name + "\": " + Failures.cause(e), e);
    }
    var saved =
        new MakeWorksheet.Result(made.seed(), made.puzzles(), Optional.empty(), Optional.of(name));
    show(operation.replyOf(saved), call);
  }

  private MakeWorksheet.Result write(Map<String, Object> typed, Invocation call, OutputStream pdf)
      throws IOException {
    try (ProgressMeter meter = new ProgressMeter(call.terminal())) {
      Reply<MakeWorksheet.Result> reply = decode(typed).answer(call.ceiling(), meter);
      pdf.write(Operations.WORKSHEET.bytes(reply));
      return reply.value();
    }
  }

  @Override
  void print(MakeWorksheet.Result reply, Terminal out) throws IOException {
    MakeWorksheet.Printed last = reply.puzzles().get(reply.puzzles().size() - 1);
    String versions = last.version() == 1 ? "" : last.version() + " versions of ";
    String contents = versions + Say.count(last.number(), "puzzle") + " and the answer key.";
    out.line(Style.GOOD, "Wrote " + reply.output().orElseThrow() + ": " + contents);
    out.line("For the same sheet again, add --seed " + reply.seed());
  }
}
