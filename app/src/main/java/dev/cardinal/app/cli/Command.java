package dev.cardinal.app.cli;

import dev.cardinal.app.cli.views.AuditView;
import dev.cardinal.app.cli.views.View;
import dev.cardinal.app.operations.AuditRow;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Operation;
import dev.cardinal.app.operations.Operations;
import java.util.ArrayList;
import java.util.List;

/** Something that can follow {@code cardinal} on a command line. */
interface Command {
  /** Its words, such as {@code pairs solve}. */
  String name();

  String summary();

  /** The request fields that become its flags. */
  List<Field> fields();

  /** Whole command lines that work. */
  List<String> examples();

  /** A command for each operation, and then the pipe. */
  static List<Command> all() {
    List<Command> commands = new ArrayList<>();
    for (Operation operation : Operations.all()) {
      commands.add(new Single(operation, View.of(operation)));
    }
    commands.add(new Single(AuditRow.judging(), new AuditView()));
    for (PlayCommand game : PlayCommand.values()) {
      commands.add(game.command());
    }
    commands.add(new Piped());
    commands.add(new Serve());
    return commands;
  }

  /** One request to one operation. */
  record Single(Operation operation, View view) implements Command {
    @Override
    public String name() {
      return operation.name().replace('.', ' ');
    }

    @Override
    public String summary() {
      return operation.summary();
    }

    @Override
    public List<Field> fields() {
      return operation.request();
    }

    @Override
    public List<String> examples() {
      return view.examples();
    }
  }

  /** A game with a player. */
  record Played(
      String name, String summary, List<Field> fields, List<String> examples, PlayCommand game)
      implements Command {}

  /** Any number of requests on standard input. */
  record Piped() implements Command {
    @Override
    public String name() {
      return "pipe";
    }

    @Override
    public String summary() {
      return "Answer JSON requests on standard input, a line for a line.";
    }

    @Override
    public List<Field> fields() {
      return List.of();
    }

    @Override
    public List<String> examples() {
      return List.of("echo '{\"op\":\"solve\",\"cards\":[3,3,8,8],\"id\":1}' | cardinal pipe");
    }
  }
}
