package dev.cardinal.app.cli.args;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.app.cli.terminal.ExitCode;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of a command: where it prints, what it may spend, and how it ends. */
public final class Invocation {
  private final Terminal terminal;
  private final boolean json;
  private Budget ceiling = Budget.standard().withTimeout(Duration.ZERO);
  private @Nullable Object id;
  private int exitCode = ExitCode.YES;

  public Invocation(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
  }

  /** Takes the flags that commands share out of what was typed. */
  public void takeSharedFlags(Map<String, Object> typed) {
    id = typed.remove(Flag.ID.name());
    if (typed.remove(Flag.THREADS.name()) instanceof String threads) {
      try {
        ceiling = ceiling.withThreads(Integer.parseInt(threads));
      } catch (NumberFormatException e) {
        throw CardinalException.invalid(
            "--threads cannot be " + quote(threads) + "; give a number, such as 2");
      }
    }
  }

  public Terminal terminal() {
    return terminal;
  }

  public boolean wantsJson() {
    return json;
  }

  /** The threads that it may use. Its requests get whatever time they ask for. */
  public Budget ceiling() {
    return ceiling;
  }

  /** Prints a reply as JSON, after any id. */
  public void reply(Map<String, ?> body) throws IOException {
    Map<String, Object> reply = new LinkedHashMap<>();
    if (id != null) {
      reply.put(Flag.ID.name(), id);
    }
    reply.putAll(body);
    terminal.json(reply);
  }

  /** Sets the exit code. That comes before printing, so that it outlasts a closed pipe. */
  public void exitWith(int code) {
    exitCode = code;
  }

  public int exitCode() {
    return exitCode;
  }
}
