package dev.cardinal.app.cli;

import dev.cardinal.app.cli.terminal.ExitCode;
import dev.cardinal.app.cli.terminal.ProgressMeter;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.views.FileCommand;
import dev.cardinal.app.cli.views.View;
import dev.cardinal.app.cli.views.WorksheetView;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.operations.AuditRow;
import dev.cardinal.app.operations.Fields;
import dev.cardinal.app.operations.Reply;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Runs one command line, from its words to its exit code. */
final class Cli {
  private final Terminal terminal;
  private final Arguments words;
  private int exitCode = ExitCode.YES;

  private Cli(List<String> args, Terminal terminal) {
    this.terminal = terminal;
    this.words = new Arguments(args);
  }

  static int run(List<String> args, Terminal terminal) {
    Cli cli = new Cli(args, terminal);
    try {
      cli.runOrReport();
      terminal.flush();
    } catch (IOException e) {
      // A reader that has had enough, such as head, is no failure.
      if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
        terminal.complain("cannot write the output: " + e.getMessage());
        return ExitCode.FAILED;
      }
    }
    return cli.exitCode;
  }

  private void runOrReport() throws IOException {
    Map<String, Object> reply = new LinkedHashMap<>();
    try {
      dispatch(reply);
    } catch (RuntimeException | Error fault) {
      CardinalException error = Reply.explain(fault);
      exitCode = ExitCode.of(error);
      if (words.has(Flags.JSON)) {
        reply.putAll(Reply.failure(error));
        terminal.json(reply);
      } else {
        terminal.complain(error.getMessage());
      }
    }
  }

  private void dispatch(Map<String, Object> reply) throws IOException {
    if (words.has(Flags.VERSION) || words.has("-V")) {
      String version = Main.class.getPackage().getImplementationVersion();
      terminal.line("cardinal " + Objects.requireNonNullElse(version, "(unpackaged)"));
      return;
    }
    Optional<Command> named = words.command();
    if (named.isEmpty()) {
      Help.overview(terminal);
      return;
    }
    Command command = named.get();
    if (words.wantsHelp()) {
      Help.page(command, terminal);
      return;
    }
    if (command instanceof Command.Played played) {
      played.game().run(words.after(command), terminal);
      return;
    }
    Map<String, Object> request = new Flags(command).parse(words.after(command));
    Object id = request.remove(Flags.ID.name());
    if (id != null) {
      reply.put(Flags.ID.name(), id);
    }
    Budget ceiling = Flags.budget(request.remove(Flags.THREADS.name()));
    if (command instanceof Command.Single single) {
      answer(single, request, ceiling, reply);
    } else if (command instanceof Serve serve) {
      serve.run(request, ceiling, words.has(Flags.JSON), terminal);
    } else {
      new Pipe(terminal, ceiling).run();
    }
  }

  private void answer(
      Command.Single command, Map<String, Object> request, Budget ceiling, Map<String, Object> json)
      throws IOException {
    if (command.view() instanceof WorksheetView) {
      worksheet(command, request, ceiling, json);
      return;
    }
    boolean forPeople = !words.has(Flags.JSON);
    FileOptions files = FileOptions.take(command.operation(), request);
    JsonFiles.load(command.fields(), request, files, terminal.in());
    if (files.hasInput()) {
      exitCode =
          new FileCommand(command.operation(), command.view(), files, !forPeople, terminal)
              .run(request, ceiling);
      return;
    }
    if (command.operation() instanceof AuditRow
        || command.view().fileFlags().stream().anyMatch(flag -> request.containsKey(flag.name()))) {
      throw CardinalException.invalid("this needs a file of rows; name one with --input");
    }
    if (forPeople) {
      command.view().prepare(request);
    }
    if (forPeople && !files.hasOutput() && request.containsKey("cards")) {
      View.reading(command.operation().decode(request), terminal);
    }
    if (command.view().runsLong()) {
      request.putIfAbsent("timeout_ms", "0");
    }
    Reply reply;
    try (ProgressMeter meter = new ProgressMeter(terminal)) {
      reply =
          files.hasOutput()
              ? new FileRun(command.operation(), request, files, ceiling, meter)
                  .alone(terminal.bytes())
              : command.operation().call(request, ceiling, meter);
    }
    exitCode = ExitCode.of(reply.outcome());
    if (files.hasOutput() && !files.hasOutputFile()) {
      // The rows leave no room for the reply, and without its seed they could not be made again.
      if (reply.body().containsKey("seed") && !request.containsKey("seed")) {
        terminal.complain("used the seed " + reply.body().get("seed"));
      }
      return;
    }
    show(command, reply.body(), json);
  }

  private void worksheet(
      Command.Single command, Map<String, Object> request, Budget ceiling, Map<String, Object> json)
      throws IOException {
    String output = WorksheetView.takeOutput(request);
    request.putIfAbsent("timeout_ms", "0");
    Optional<Map<String, Object>> left =
        WorksheetView.save(
            output,
            () -> {
              try (ProgressMeter meter = new ProgressMeter(terminal)) {
                return command.operation().call(request, ceiling, meter);
              }
            },
            terminal);
    if (left.isPresent()) {
      show(command, left.get(), json);
    }
  }

  private void show(Command.Single command, Map<String, Object> body, Map<String, Object> json)
      throws IOException {
    if (words.has(Flags.JSON)) {
      json.putAll(body);
      terminal.json(json);
    } else {
      command.view().print(new Fields(body), terminal);
    }
  }
}
