package dev.cardinal.app.cli;

import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.TextTable;
import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The help pages, made from the declared fields. */
final class Help {
  private Help() {}

  static void overview(Terminal out) throws IOException {
    out.line("Cardinal is an exact engine for number-card games.");
    heading("Usage", out);
    out.line("  cardinal COMMAND [FLAGS]");
    heading("Commands", out);
    List<List<String>> rows = new ArrayList<>();
    for (Command command : Command.all()) {
      rows.add(List.of(command.name(), command.summary()));
    }
    TextTable.print(rows, false, out);
    heading("Examples", out);
    for (Command command : Command.all()) {
      out.line("  " + command.examples().get(0));
    }
    heading("Exit codes", out);
    out.line("  0 yes, 1 no, 2 bad input, 3 undecided, 4 failure");
    out.line("");
    out.line("cardinal COMMAND --help lists a command's flags; --version gives the release.");
  }

  static void page(Command command, Terminal out) throws IOException {
    StringBuilder usage = new StringBuilder("  cardinal " + command.name());
    List<List<String>> rows = new ArrayList<>();
    for (Field field : Flags.fields(command)) {
      rows.add(List.of(synopsis(field), field.description()));
      if (field.required()) {
        usage.append(' ').append(synopsis(field));
      }
    }
    if (command instanceof Command.Single) {
      rows.add(List.of(Flags.JSON, "print the reply as one line of JSON"));
    }
    rows.add(List.of("-h, " + Flags.HELP, "print this page"));
    out.line(command.summary());
    heading("Usage", out);
    out.line(usage + " [FLAGS]");
    heading("Arguments and flags", out);
    TextTable.print(rows, false, out);
    heading("Examples", out);
    for (String example : command.examples()) {
      out.line("  " + example);
    }
  }

  private static String synopsis(Field field) {
    String flag = Flags.flag(field);
    if (field.type() == Type.Basic.BOOLEAN) {
      return "--[no-]" + flag.substring(2);
    }
    String label = field.name().toUpperCase(Locale.ROOT);
    if (Flags.takesManyWords(field)) {
      label += "...";
    } else if (JsonFiles.isGivenAsFile(field)) {
      label = "FILE";
    } else if (field.type() == Type.Basic.DECIMAL) {
      label = "X";
    } else if (field.type().equals(Type.TEXTS)) {
      label = "TEXT";
    } else if (field.type() != Type.Basic.TEXT) {
      label = "N";
    } else if (FileOptions.takesFiles(field) || field.name().equals("output")) {
      label = FileOptions.takesFiles(field) ? "FILE..." : "FILE";
    } else {
      label =
          label
              .substring(label.lastIndexOf('_') + 1)
              .replace("BY", "FIELD")
              .replace("COMPARE", "FIELD");
    }
    return field.positional() ? label : flag + " " + label;
  }

  private static void heading(String title, Terminal out) throws IOException {
    out.line("");
    out.line(Terminal.Style.HEADING, title);
  }
}
