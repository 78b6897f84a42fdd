package dev.cardinal.app.cli.play;

import dev.cardinal.app.cli.terminal.Say;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words that both games use. */
final class Talk {
  private static final Set<String> QUIT = Set.of("quit", "q", "exit");

  private Talk() {}

  /** An operation's message as a sentence. */
  static String sentence(String message) {
    String stop = message.matches("(?s).*\\p{IsHan}[^\"]*") ? "。" : ".";
    return Say.capitalised(message) + (message.matches("(?s).*[.?!。]") ? "" : stop);
  }

  /** A line as it is compared with commands, or null if the player is leaving. */
  static @Nullable String command(@Nullable String line) {
    String words = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
    return QUIT.contains(words) ? null : words.replaceAll("\\s+", " ");
  }
}
