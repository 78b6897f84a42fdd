package dev.cardinal.app.cli;

import static dev.cardinal.error.CardinalException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.app.files.run.FileOptions;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.JsonDocument;
import dev.cardinal.app.operations.Spelling;
import dev.cardinal.app.operations.Type;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.error.CardinalException;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The flags of one command, made from its declared fields, and the request that they spell. */
final class Flags {
  static final String JSON = "--json";
  static final String HELP = "--help";
  static final String VERSION = "--version";
  static final Field THREADS =
      Field.optional("threads", Type.Basic.INT, "the most threads (default: all cores)");
  static final Field ID =
      Field.optional("id", Type.Basic.TEXT, "text that comes back in the JSON reply");

  // Any other word with a leading minus is a value: -4, or the answer -1+25.
  private static final Pattern FLAG_LIKE =
      Pattern.compile("(?s)--[A-Za-z][\\w-]*(=.*)?|-[A-Za-z]+");
  private static final Pattern NUMBER = Pattern.compile("\\d+,?");
  private static final Pattern ARITHMETIC = Pattern.compile("[-+*/=:\\\\×÷·∗−–]|\\d\\s*[xX(]");

  private static final Pattern SUM = Pattern.compile("([-(\\d][-+*/x×÷=(),\\s\\d]*)?[\\d)]");

  private final Command command;
  private final Map<String, Field> byFlag = new LinkedHashMap<>();

  Flags(Command command) {
    this.command = command;
    for (Field field : fields(command)) {
      byFlag.put(flag(field), field);
    }
  }

  /** The command's own fields, and those that it shares with the others. */
  static List<Field> fields(Command command) {
    List<Field> fields = new ArrayList<>(command.fields());
    if (command instanceof Command.Single single) {
      fields.addAll(FileOptions.of(single.operation()));
      fields.addAll(single.view().fileFlags());
      fields.add(ID);
    }
    fields.add(THREADS);
    return fields;
  }

  static String flag(Field field) {
    return "--" + field.name().replace('_', '-');
  }

  static boolean takesManyWords(Field field) {
    return field.type() == Type.Basic.CARDS
        || field.type() == Type.Basic.DECK
        || field.type() == Type.Basic.INTS;
  }

  /** What a command may spend: these threads, and whatever time its requests ask for. */
  static Budget budget(@Nullable Object threads) {
    Budget budget = Budget.standard().withTimeout(Duration.ZERO);
    try {
      return threads == null ? budget : budget.withThreads(Integer.parseInt(threads.toString()));
    } catch (NumberFormatException e) {
      throw CardinalException.invalid(
          "--threads cannot be " + quote(String.valueOf(threads)) + "; give a number, such as 2");
    }
  }

  /** The request, with every value as it was typed; the operation decodes it. */
  Map<String, Object> parse(List<String> words) {
    ParseResult parsed = parseWithPicocli(joinNumbers(normalise(words)));
    Map<String, Object> request = new LinkedHashMap<>();
    List<String> loose = new ArrayList<>(parsed.matchedPositionalValue(0, List.<String>of()));
    for (Map.Entry<String, Field> entry : byFlag.entrySet()) {
      OptionSpec option = parsed.matchedOption(entry.getKey());
      if (option == null) {
        continue;
      }
      List<String> values = new ArrayList<>(option.stringValues());
      int last = values.size() - 1;
      if (entry.getValue().type().equals(Type.TEXTS)) {
        request.put(entry.getValue().name(), texts(values));
        continue;
      }
      if (FileOptions.takesFiles(entry.getValue())) {
        request.put(entry.getValue().name(), values);
        continue;
      }
      if (!takesManyWords(entry.getValue())) {
        values = List.of(values.get(last));
      } else if (loose.isEmpty() && last > 0 && awaitsText(parsed, values.get(last))) {
        loose.add(values.remove(last));
      }
      request.put(entry.getValue().name(), String.join(" ", values));
    }
    for (String word : request.containsKey("input") ? loose : List.<String>of()) {
      if (!SUM.matcher(word).matches() && (new File(word).exists() || FileOptions.isName(word))) {
        throw CardinalException.invalid(
            quote(word) + " would not be read; put all files right after --input");
      }
    }
    if (!loose.isEmpty()) {
      place(String.join(" ", loose), request);
    }
    return request;
  }

  /** A list is given by repeating its flag, or with semicolons between items, or as JSON. */
  private static List<Object> texts(List<String> values) {
    List<Object> items = new ArrayList<>();
    for (String value : values) {
      byte[] bytes = value.getBytes(UTF_8);
      if (value.matches("(?s)\\s*\\[\\s*[\"\\]].*")
          && JsonDocument.read(bytes, bytes.length).value() instanceof List<?> list) {
        items.addAll(list);
      } else {
        Stream.of(value.split(";", -1)).filter(item -> !item.isBlank()).forEach(items::add);
      }
    }
    return items;
  }

  /** Whether a word that follows the cards is the missing answer, and not one more card. */
  private boolean awaitsText(ParseResult parsed, String word) {
    Field field = positional();
    return field != null
        && field.type() == Type.Basic.TEXT
        && !parsed.hasMatchedOption(flag(field))
        && ARITHMETIC.matcher(word).find();
  }

  private @Nullable Field positional() {
    for (Field field : command.fields()) {
      if (field.positional()) {
        return field;
      }
    }
    return null;
  }

  private void place(String loose, Map<String, Object> request) {
    Field field = positional();
    if (field == null || request.putIfAbsent(field.name(), loose) != null) {
      throw CardinalException.invalid(
          quote(loose) + " is left over; see cardinal " + command.name() + " --help");
    }
  }

  /**
   * Refuses unknown flags, and writes each flag of one value as {@code --name=value}. A switch then
   * cannot swallow a card, and a value may look like anything.
   */
  private List<String> normalise(List<String> words) {
    List<String> normal = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      if (word.equals("--")) {
        normal.addAll(words.subList(at, words.size()));
        break;
      }
      if (word.equals(JSON) || !FLAG_LIKE.matcher(word).matches()) {
        normal.add(word);
        continue;
      }
      Field negated = word.startsWith("--no-") ? byFlag.get("--" + word.substring(5)) : null;
      if (negated != null && negated.type() == Type.Basic.BOOLEAN) {
        normal.add(flag(negated) + "=false");
        continue;
      }
      Field field = field(word.split("=", 2)[0]);
      String next = at + 1 < words.size() ? words.get(at + 1) : null;
      if (word.contains("=")) {
        normal.add(word);
      } else if (field.type() == Type.Basic.BOOLEAN
          && !"true".equals(next)
          && !"false".equals(next)) {
        normal.add(word + "=true");
      } else if (next == null || (next.startsWith("--") && FLAG_LIKE.matcher(next).matches())) {
        // A list that may be left out may also be empty, as in --gone $played.
        if (field.type() != Type.Basic.INTS || field.required()) {
          throw CardinalException.invalid(word + " needs a value: " + field.description());
        }
      } else {
        normal.add(word + "=" + words.get(++at));
      }
      while (FileOptions.takesFiles(field) && at + 1 < words.size() && isFile(words.get(at + 1))) {
        normal.add(flag(field) + "=" + words.get(++at));
      }
    }
    return normal;
  }

  /** Whether a word that follows a file is one more, and not a flag, a card or an answer. */
  private static boolean isFile(String word) {
    return !word.equals("--")
        && !FLAG_LIKE.matcher(word).matches()
        && (new File(word).exists() || !SUM.matcher(word).matches());
  }

  /** Makes one word of each run of numbers: picocli takes seconds over the words of a long deck. */
  private static List<String> joinNumbers(List<String> words) {
    List<String> joined = new ArrayList<>();
    int start = 0;
    while (start < words.size()) {
      int end = start;
      while (end < words.size() && NUMBER.matcher(words.get(end)).matches()) {
        end++;
      }
      end = Math.max(end, start + 1);
      joined.add(String.join(" ", words.subList(start, end)));
      start = end;
    }
    return joined;
  }

  private Field field(String flag) {
    Field field = byFlag.get(flag);
    if (field != null) {
      return field;
    }
    List<String> known = new ArrayList<>(List.of(JSON, HELP, VERSION));
    if (known.contains(flag)) {
      throw CardinalException.invalid(flag + " takes no value; give it alone, or leave it out");
    }
    for (Field candidate : byFlag.values()) {
      known.add(flag(candidate));
      if (candidate.type() == Type.Basic.BOOLEAN) {
        known.add("--no-" + flag(candidate).substring(2));
      }
    }
    throw Spelling.unknown("flag", flag, known);
  }

  private ParseResult parseWithPicocli(List<String> words) {
    // Every value is text here, and setting up these converters would load much of the JDK.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio).*");
    System.setProperty("picocli.disable.closures", "true");
    CommandSpec spec = CommandSpec.create();
    spec.parser()
        .expandAtFiles(false)
        .posixClusteredShortOptionsAllowed(false)
        .overwrittenOptionsAllowed(true)
        .unmatchedOptionsArePositionalParams(true);
    spec.interpolateVariables(false);
    spec.addOption(OptionSpec.builder(JSON).build());
    for (Map.Entry<String, Field> entry : byFlag.entrySet()) {
      String arity = takesManyWords(entry.getValue()) ? "1..*" : "1";
      spec.addOption(
          OptionSpec.builder(entry.getKey())
              .arity(arity)
              .type(List.class)
              .auxiliaryTypes(String.class)
              .build());
    }
    spec.addPositional(
        PositionalParamSpec.builder()
            .index("*")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .build());
    try {
      return new CommandLine(spec).parseArgs(words.toArray(new String[0]));
    } catch (ParameterException e) {
      throw CardinalException.invalid(
          e.getMessage() + "; see cardinal " + command.name() + " --help");
    }
  }
}
