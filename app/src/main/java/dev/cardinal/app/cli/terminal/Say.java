package dev.cardinal.app.cli.terminal;

import dev.cardinal.operations.schema.Fields;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Numbers, lists and steps as people read them. */
public final class Say {
  private Say() {}

  /** One step of a reply, as an indented line. */
  public static String step(Fields step) {
    String op = step.text("op");
    String sum = operand(step.text("left"), op) + " " + op + " " + operand(step.text("right"), op);
    return "  " + sum + " = " + step.text("result");
  }

  /** Brackets a fraction in a division, since 8 / 1/3 can be read in two ways. */
  private static String operand(String value, String op) {
    return op.equals("/") && value.contains("/") ? "(" + value + ")" : value;
  }

  /** The items of a list with spaces between them. */
  public static String spaced(List<?> items) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  /** A count with its thousands marked. */
  public static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** A part of a whole, such as "1,362 of 1,820 (74.8%)". */
  public static String share(long part, long whole) {
    return grouped(part)
        + " of "
        + grouped(whole)
        + " ("
        + Chart.percent((double) part, (double) whole)
        + ")";
  }

  /** What to do about a search that stopped for this reason. */
  public static String advice(String reason) {
    return switch (reason) {
      case "time" -> "The time ran out. Raise --timeout-ms, or give 0 for no limit.";
      case "memory" -> "The memory ran out. Give Java more, as in JAVA_OPTS=-Xmx8g.";
      default -> "The search was interrupted.";
    };
  }

  /** A number with its noun, such as "1 coin" or "2 coins". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
