package dev.cardinal.dist;

import static java.util.stream.Collectors.joining;

import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the typed modules of the Python package from the operations' declarations. A copy is kept
 * in python/, since the client installs without Java.
 */
public final class PythonClient {
  private static final String NOTICE =
      """
      # Generated from the operations' declarations. To renew it:
      # ./mvnw package -pl dist -am -DskipTests && cp dist/target/python/* python/cardinal_games

      """;

  private static final String FUNCTIONS =
      """
      \"""The operations of the pipe as functions.

      Keywords are the fields of the request, which `cardinal OPERATION --help` describes. The engine
      alone knows their defaults and limits, and one that is None is left out. A type checker refuses any
      other keyword, and so does the engine, which names the nearest.
      \"""

      from __future__ import annotations

      from collections.abc import Iterable
      from typing import NoReturn, SupportsIndex, cast

      from cardinal_games import _replies
      from cardinal_games._requests import Cards, Deck, Number, run
      """;

  private final PythonReplies replies = new PythonReplies();

  private PythonClient() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    PythonClient client = new PythonClient();
    String functions = Operations.all().stream().map(client::function).collect(joining());
    List<String> names = Operations.all().stream().map(PythonClient::name).toList();

    Path folder = Files.createDirectories(Path.of(args[0]));
    Files.writeString(
        folder.resolve("_operations.py"), NOTICE + FUNCTIONS + functions + "\n\n" + exports(names));
    Files.writeString(
        folder.resolve("_replies.py"),
        NOTICE
            + "\"\"\"The types of replies: plain dicts, to which a release may add keys.\"\"\"\n\n"
            + client.replies.source());
  }

  private String function(Operation<?, ?> operation) {
    String reply = "_replies." + replies.reply(operation);
    List<Field> leading = leading(operation.request());
    List<String> parameters = new ArrayList<>();
    leading.forEach(field -> parameters.add(parameter(field, operation)));
    for (Field field : operation.request()) {
      if (!leading.contains(field)) {
        if (parameters.size() == leading.size()) {
          parameters.add("*");
        }
        parameters.add(parameter(field, operation));
      }
    }
    parameters.add("**unknown: NoReturn");
    return ("\n\ndef " + name(operation) + "(\n")
        + parameters.stream().map(parameter -> "    " + parameter + ",\n").collect(joining())
        + (") -> " + reply + ":\n")
        + ("    \"\"\"" + operation.summary() + "\"\"\"\n")
        + ("    return cast(" + reply + ", run(\"" + operation.name() + "\", locals()))\n");
  }

  /** What may be given without its name: what must be given, then a hand's target or a count. */
  private static List<Field> leading(List<Field> fields) {
    boolean hand = fields.stream().anyMatch(field -> field.name().equals("cards"));
    String usual = hand ? "target" : "count";
    return Stream.concat(
            fields.stream().filter(Field::required),
            fields.stream().filter(field -> field.positional() || field.name().equals(usual)))
        .distinct()
        .toList();
  }

  private String parameter(Field field, Operation<?, ?> owner) {
    return (field.name() + (isKeyword(field.name()) ? "_: " : ": "))
        + accepted(field.type(), field.name(), owner)
        + (field.required() ? "" : " | None = None");
  }

  private String accepted(Type type, String field, Operation<?, ?> owner) {
    if (type instanceof Type.ListOf list) {
      return "Iterable[" + accepted(list.item(), field, owner) + "]";
    }
    if (type instanceof Type.ObjectOf) {
      return "_replies." + replies.type(type, field, owner);
    }
    return switch ((Type.Basic) type) {
      case TEXT -> "str";
      case INT, LONG -> "SupportsIndex";
      case RANGE -> "SupportsIndex | str";
      case DECIMAL -> "float";
      case BOOLEAN -> "bool";
      case NUMBER -> "Number";
      case NAMES -> "Iterable[str]";
      case CARDS -> "Cards";
      case HANDS -> "Iterable[Cards | dict[str, Cards | Number]]";
      case DECK -> "Deck";
      case INTS -> "Iterable[SupportsIndex] | str";
    };
  }

  private static String name(Operation<?, ?> operation) {
    return operation.name().replace('.', '_');
  }

  static boolean isKeyword(String field) {
    return field.equals("from");
  }

  static String exports(Collection<String> names) {
    return "__all__ = [\n" + quoted(names) + "]\n";
  }

  /** The items of a Python list, a line each. */
  static String quoted(Collection<String> words) {
    return words.stream().map(word -> "    \"" + word + "\",\n").collect(joining());
  }
}
