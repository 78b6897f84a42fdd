package dev.cardinal.app.cli.play;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words that both games use. */
final class Talk {
  private static final Set<String> QUIT = Set.of("quit", "q", "exit");

  private Talk() {}

  static String joined(List<?> items, String between) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(between));
  }

  /** An operation's message as a sentence. */
  static String sentence(String message) {
    return Character.toUpperCase(message.charAt(0))
        + message.substring(1)
        + (message.matches("(?s).*[.?!]") ? "" : ".");
  }

  /** A line as it is compared with commands, or null if the player is leaving. */
  static @Nullable String command(@Nullable String line) {
    String words = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
    return QUIT.contains(words) ? null : words.replaceAll("\\s+", " ");
  }
}
