package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.args.Command;
import dev.cardinal.app.cli.args.FileFlags;
import dev.cardinal.app.cli.args.Flag;
import dev.cardinal.app.cli.args.Invocation;
import dev.cardinal.app.cli.args.JsonFiles;
import dev.cardinal.app.cli.terminal.ExitCode;
import dev.cardinal.app.cli.terminal.ProgressMeter;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.files.run.FileRun;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An operation as a command: how it is run, and how its reply looks to people. */
public abstract class View extends Command {
  final Operation<?, ?> operation;

  View(Operation<?, ?> operation, String... examples) {
    super(operation.name().replace('.', ' '), operation.summary(), examples);
    this.operation = operation;
  }

  /** The view of each operation, in the operations' order, and then the audit. */
  public static List<View> all() {
    List<View> views =
        new ArrayList<>(
            List.of(
                new SolveView(),
                new CheckView(),
                new GradeView(),
                new RateView(),
                new HintView(),
                new ReachView(),
                new CensusView(),
                new GenerateView(),
                new WorksheetView(),
                new PositionView(),
                new ScoreView(),
                new PairsSolveView(),
                new PairsCheckView(),
                new PairsAdviseView(),
                new PairsOddsView(),
                DealView.DEAL,
                DealView.DAILY,
                PairsPositionView.DEAL,
                PairsPositionView.MOVE));
    views.sort(Comparator.comparingInt(view -> Operations.all().indexOf(view.operation)));
    views.add(new AuditView());
    return views;
  }

  abstract void print(Fields reply, Terminal out) throws IOException;

  /** Asks for what the text shows beyond the default reply. */
  void prepare(Map<String, Object> request) {}

  /** Whether the command runs without a time limit unless it is given one. */
  boolean runsLong() {
    return false;
  }

  /** The flags that only a run over a file takes. */
  List<Flag> fileFlags() {
    return List.of();
  }

  /** What a run over a file tells, given the values of {@link #fileFlags}. */
  FileReport report(FileCommand command, Map<String, Object> flags) {
    return new FileReport(command);
  }

  /** The reply on one line, as a row of a file is shown. */
  String brief(Fields reply) {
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

  @Override
  protected final List<Flag> ownFlags() {
    return Stream.of(Flag.of(operation.request()), FileFlags.of(operation), fileFlags())
        .flatMap(List::stream)
        .toList();
  }

  @Override
  protected final boolean repliesOnce() {
    return true;
  }

  @Override
  public void run(Map<String, Object> typed, Invocation call) throws IOException {
    FileOptions files = FileFlags.take(operation, typed);
    JsonFiles.load(operation.request(), typed, files, call.terminal().in());
    Map<String, Object> flags = Flag.take(fileFlags(), typed);
    if (files.hasInput()) {
      FileCommand command = new FileCommand(this, files, call);
      command.run(typed, report(command, flags));
    } else if (flags.isEmpty()) {
      answer(typed, files, call);
    } else {
      throw needsInput();
    }
  }

  static CardinalException needsInput() {
    return CardinalException.invalid("this needs a file of rows; name one with --input");
  }

  /** Answers the one request of a command line. */
  void answer(Map<String, Object> request, FileOptions files, Invocation call) throws IOException {
    Terminal out = call.terminal();
    if (!call.wantsJson()) {
      prepare(request);
    }
    if (!call.wantsJson() && !files.hasOutput() && request.containsKey("cards")) {
      out.lines(operation.decode(request).fields().reading().stream().toList());
    }
    if (runsLong()) {
      request.putIfAbsent("timeout_ms", "0");
    }
    Reply<?> reply;
    try (ProgressMeter meter = new ProgressMeter(out)) {
      reply =
          files.hasOutput()
              ? new FileRun(operation, request, files, call.ceiling(), meter).alone(out.bytes())
              : operation.decode(request).answer(call.ceiling(), meter);
    }
    call.exitWith(ExitCode.of(reply.outcome()));
    if (!files.hasOutput() || files.hasOutputFile()) {
      show(reply.body(), call);
    } else if (reply.body().containsKey("seed") && !request.containsKey("seed")) {
      // The rows leave no room for the reply, and without its seed they could not be made again.
      out.complain("used the seed " + reply.body().get("seed"));
    }
  }

  final void show(Map<String, Object> body, Invocation call) throws IOException {
    if (call.wantsJson()) {
      call.reply(body);
    } else {
      print(new Fields(body), call.terminal());
    }
  }
}
