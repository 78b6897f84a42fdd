package dev.cardinal.app.files.run;

import static dev.cardinal.app.operations.Field.optional;
import static dev.cardinal.app.operations.Type.Basic.BOOLEAN;
import static dev.cardinal.app.operations.Type.Basic.TEXT;

import dev.cardinal.app.files.Format;
import dev.cardinal.app.files.ReadOptions;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Listing;
import dev.cardinal.app.operations.Operation;
import dev.cardinal.error.CardinalException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The flags that name files and say how to read them. They are never part of a request. */
public final class FileOptions {
  private static final List<Field> READING =
      List.of(
          optional("input_format", TEXT, "csv, tsv, jsonl, json, parquet, xlsx or txt"),
          optional("encoding", TEXT, "the input's encoding, such as shift_jis"),
          optional("delimiter", TEXT, "the character between cells"),
          optional("header", BOOLEAN, "whether a row names the columns"),
          optional("sheet", TEXT, "the name or number of a sheet"));

  private final Map<String, String> given = new HashMap<>();
  private final FileSet files;

  /** The paths of fields that were given for another input, and need not hold in this one. */
  private final Map<String, String> inherited = new HashMap<>();

  private FileOptions(Map<String, Object> typed) {
    typed.forEach((flag, value) -> given.put(flag, value.toString()));
    List<?> words = (List<?>) typed.getOrDefault("input", List.of());
    files = new FileSet(words.stream().map(String::valueOf).toList());
  }

  /** Whether a flag's value is a list of files, folders and patterns. */
  public static boolean takesFiles(Field flag) {
    return flag.name().equals("input") || flag.name().equals("against");
  }

  /** Whether a word ends as the name of a file of rows does. */
  public static boolean isName(String word) {
    return Format.ofFile(word) != null;
  }

  /** The flags that an operation gets from its declared fields. */
  public static List<Field> of(Operation operation) {
    List<Field> flags = new ArrayList<>();
    if (operation.takesRows()) {
      flags.add(
          optional("input", TEXT, "files of requests, a folder or a pattern; - is standard input"));
      flags.addAll(READING);
      for (Field field : operation.request()) {
        if (!field.columns().isEmpty()) {
          flags.add(
              optional(
                  field.name() + "_field", TEXT, "the column or dotted path of " + field.name()));
        }
        if (field.name().equals("response")) {
          flags.add(optional("answer_field", TEXT, "the same as --response-field"));
        }
      }
    }
    if (operation.takesRows() || operation instanceof Listing) {
      flags.add(
          optional("output", TEXT, "a file for the rows, in the format that its name ends in"));
      flags.add(optional("output_format", TEXT, "csv, tsv, jsonl, json or parquet"));
    }
    return flags;
  }

  /** Takes an operation's file flags out of what was typed. */
  public static FileOptions take(Operation operation, Map<String, Object> typed) {
    Map<String, Object> given = new HashMap<>();
    for (Field flag : of(operation)) {
      Object value = typed.remove(flag.name());
      if (value != null) {
        given.put(flag.name(), value);
      }
    }
    for (String name : given.keySet()) {
      String needed = name.startsWith("output") ? name : "input";
      if (!given.containsKey(needed)) {
        throw CardinalException.invalid(
            "--" + name.replace('_', '-') + " describes a file; name one with --input");
      }
    }
    return new FileOptions(given);
  }

  /** Whether there is a file of requests, rather than the one on the command line. */
  public boolean hasInput() {
    return given.containsKey("input");
  }

  /** Whether rows are to be written in a format, and not shown to a person. */
  public boolean hasOutput() {
    return given.containsKey("output") || given.containsKey("output_format");
  }

  /** Whether the rows go to a file, which leaves standard output free. */
  public boolean hasOutputFile() {
    return !output().equals("-");
  }

  /**
   * Options for a second input, from its own flags. Failing those, its fields may be where this
   * one's are, or in the usual places.
   *
   * @throws CardinalException if the output would replace it, or both would read standard input
   */
  public FileOptions forOther(Map<String, Object> typed) {
    FileOptions other = new FileOptions(typed);
    other.inherited.putAll(given);
    if (files.names().contains("-") && other.files.names().contains("-")) {
      throw CardinalException.invalid("standard input is taken by --input; name a file");
    }
    other.files.names().forEach(this::protect);
    return other;
  }

  /** Refuses an output that would replace this file, which the run reads and does not copy. */
  public void protect(String file) {
    if (hasOutputFile() && FileSet.isSame(file, output())) {
      throw wouldLose("all that it holds");
    }
  }

  /** Whether the output is one of the input's files. */
  boolean replacesInput() {
    return hasOutputFile()
        && files.names().stream().anyMatch(file -> FileSet.isSame(file, output()));
  }

  CardinalException wouldLose(String what) {
    return CardinalException.invalid(
        "the output \""
            + output()
            + "\" is also an input, and would lose "
            + what
            + "; it is left as it was, so give --output another name");
  }

  String output() {
    return given.getOrDefault("output", "-");
  }

  FileSet files() {
    return files;
  }

  /** Whether a field must be at the path that the user gave for it. */
  boolean insistsOnPath(Field field) {
    return !inherited.containsKey(field.name() + "_field")
        || given.containsKey(field.name() + "_field");
  }

  @Nullable String get(String flag) {
    return given.get(flag);
  }

  /** The path that the user gave for a field. */
  @Nullable String pathOf(Field field) {
    String path =
        given.getOrDefault(field.name() + "_field", inherited.get(field.name() + "_field"));
    return path == null && field.name().equals("response") ? given.get("answer_field") : path;
  }

  ReadOptions readOptions(FieldFinder finder) {
    String header = given.get("header");
    return new ReadOptions(
        get("encoding"),
        get("delimiter"),
        header == null ? null : Boolean.valueOf(header),
        get("sheet"),
        finder::isHeader,
        finder.takesTargetLast());
  }
}
