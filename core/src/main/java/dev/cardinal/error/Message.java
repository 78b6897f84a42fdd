package dev.cardinal.error;

import java.util.List;

/**
 * Words for people, as a key and its arguments. {@code toString} gives them in English. Keys and
 * words may change between releases. Immutable.
 */
public interface Message {
  /** What is said, such as {@code NOT_DEALT}. */
  String key();

  /** The values that it names: numbers, quoted text, lists of them, or other messages. */
  List<Object> arguments();

  /** The words in a language. */
  default String in(Language language) {
    return toString();
  }
}
