package dev.cardinal.app.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.app.cli.terminal.LineReader;
import dev.cardinal.app.cli.terminal.Terminal;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A game on a command's streams: with line editing on a terminal, and else as a transcript. */
public final class PlayScreen implements Screen, AutoCloseable {
  /** Past the longest answer, so that a line cut short is still refused as too long. */
  private static final int LONGEST_LINE = 1 << 16;

  private final Terminal terminal;
  private final AtomicBoolean interrupted;
  private final LineReader lines;
  private final @Nullable LineEditor editor;
  private boolean finished;

  public PlayScreen(Terminal terminal, AtomicBoolean interrupted) {
    this.terminal = terminal;
    this.interrupted = interrupted;
    this.lines = new LineReader(terminal.in(), LONGEST_LINE);
    boolean capable = terminal.isScreen() && !"dumb".equals(System.getenv("TERM"));
    this.editor = capable ? LineEditor.open(() -> interrupted.set(true)) : null;
  }

  @Override
  public synchronized void say(Tone tone, String line) throws IOException {
    if (!finished) {
      terminal.line(Terminal.Style.valueOf(tone.name()), line);
    }
  }

  @Override
  public @Nullable String ask(String prompt) throws IOException {
    terminal.flush();
    if (editor != null) {
      return interrupted.get() ? null : editor.read(prompt);
    }
    if (!lines.next()) {
      return null;
    }
    String line = new String(lines.bytes(), 0, lines.length(), UTF_8);
    say(prompt + line);
    return line;
  }

  /** Shows the closing line, unless one has been shown. */
  public synchronized void finish(String result) throws IOException {
    say("");
    say(Tone.HEADING, result);
    finished = true;
    terminal.flush();
  }

  @Override
  public void close() throws IOException {
    if (editor != null) {
      editor.close();
    }
  }
}
