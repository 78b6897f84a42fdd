package dev.cardinal.app.files.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.app.operations.JsonDocument;
import dev.cardinal.error.CardinalException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks inside rows, forgiving the case and padding of names. */
public final class RowPaths {
  private RowPaths() {}

  /**
   * The value at a dotted path, or null. A column whose own name has dots is found too, and so is a
   * value inside a cell of JSON.
   */
  public static @Nullable Object at(@Nullable Object tree, String path) {
    if (!(unpacked(tree) instanceof Map<?, ?> map)) {
      return null;
    }
    Object whole = member(map, path);
    for (int dot = path.indexOf('.'); whole == null && dot >= 0; dot = path.indexOf('.', dot + 1)) {
      whole = at(member(map, path.substring(0, dot)), path.substring(dot + 1));
    }
    return whole;
  }

  private static @Nullable Object member(Map<?, ?> map, String name) {
    Object exact = map.get(name);
    if (exact != null) {
      return exact;
    }
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (entry.getValue() != null && sameName(entry.getKey().toString(), name)) {
        return entry.getValue();
      }
    }
    return null;
  }

  /** A name as the row spells it, if it is one of its columns. */
  static String spelling(Map<String, ?> row, String name) {
    for (String column : row.keySet()) {
      if (sameName(column, name)) {
        return row.containsKey(name) ? name : column;
      }
    }
    return name;
  }

  /** Whether two names differ only in case, spaces and underscores, as "Card 1" and "card1" do. */
  static boolean sameName(String a, String b) {
    int i = skipPadding(a, 0);
    int j = skipPadding(b, 0);
    while (i < a.length() && j < b.length() && a.regionMatches(true, i, b, j, 1)) {
      i = skipPadding(a, i + 1);
      j = skipPadding(b, j + 1);
    }
    return i == a.length() && j == b.length();
  }

  private static int skipPadding(String name, int from) {
    int at = from;
    while (at < name.length() && " _\t\u00a0\ufeff".indexOf(name.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** A cell's text as the tree that it spells in JSON, or as Python prints one; else the value. */
  static @Nullable Object unpacked(@Nullable Object value) {
    if (value instanceof String text && text.stripLeading().matches("(?s)[\\[{].*")) {
      Object json = parse(text);
      json =
          json != null
              ? json
              : parse(
                  text.replace('\'', '"')
                      .replaceAll("array\\((\\[[^]]{0,400}])[^)]{0,20}\\)", "$1"));
      return json != null ? json : value;
    }
    return value;
  }

  private static @Nullable Object parse(String text) {
    try {
      byte[] bytes = text.getBytes(UTF_8);
      return JsonDocument.read(bytes, bytes.length).value();
    } catch (CardinalException e) {
      return null;
    }
  }

  /** Roughly the bytes that a tree holds. */
  static long weight(@Nullable Object tree) {
    long weight = 32;
    if (tree instanceof String text) {
      weight += 2L * text.length();
    } else if (tree instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        weight += weight(entry.getKey()) + weight(entry.getValue());
      }
    } else if (tree instanceof List<?> list) {
      for (Object item : list) {
        weight += weight(item);
      }
    }
    return weight;
  }
}
