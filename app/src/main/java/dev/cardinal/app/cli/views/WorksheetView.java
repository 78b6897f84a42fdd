package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.AtomicFile;
import dev.cardinal.app.files.Failures;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Fields;
import dev.cardinal.app.operations.MakeWorksheet;
import dev.cardinal.app.operations.Reply;
import dev.cardinal.app.operations.Type;
import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a worksheet went, and the seed that gives it again. */
public final class WorksheetView implements View {
  private static final Field OUTPUT =
      Field.optional(
          "output", Type.Basic.TEXT, "the PDF (default: worksheet.pdf; - is standard output)");

  @Override
  public List<String> examples() {
    return List.of(
        "cardinal worksheet",
        "cardinal worksheet --level easy --operators +- --target 10 --title Warm-up",
        "cardinal worksheet --rules countdown --paper letter --versions 3 --output quiz.pdf");
  }

  @Override
  public List<Field> fileFlags() {
    return List.of(OUTPUT);
  }

  /** Takes the name of the PDF out of what was typed, since no request may hold a path. */
  public static String takeOutput(Map<String, Object> typed) {
    String name = Objects.toString(typed.remove(OUTPUT.name()), "worksheet.pdf");
    if (name.isEmpty()) {
      throw CardinalException.invalid("--output is empty; give a name, such as worksheet.pdf");
    }
    return name;
  }

  /** Writes the PDF, and returns what is left to show: nothing, if it took standard output. */
  public static Optional<Map<String, Object>> save(
      String name, Supplier<Reply> making, Terminal out) throws IOException {
    if (name.equals("-")) {
      if (out.isScreen()) {
        throw CardinalException.invalid(
            "--output - would put a PDF on the screen; redirect it, or name a file");
      }
      Reply reply = making.get();
      out.bytes().write(MakeWorksheet.pdf(reply));
      out.complain("used the seed " + reply.body().get("seed"));
      return Optional.empty();
    }
    // Opened first, so that a bad name costs no work.
    try (AtomicFile file = new AtomicFile(Path.of(name))) {
      Reply reply = making.get();
      file.stream().write(MakeWorksheet.pdf(reply));
      file.commit();
      Map<String, Object> body = new LinkedHashMap<>(reply.body());
      body.remove("pdf");
      body.put(OUTPUT.name(), name);
      return Optional.of(body);
    } catch (IOException | InvalidPathException e) {
      throw new IOException("\"" + name + "\": " + Failures.cause(e), e);
    }
  }

  @Override
  public void print(Fields reply, Terminal out) throws IOException {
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
