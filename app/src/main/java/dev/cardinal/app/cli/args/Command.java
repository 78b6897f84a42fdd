package dev.cardinal.app.cli.args;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Something that can follow {@code cardinal} on a command line. */
public abstract class Command {
  private final String name;
  private final String summary;
  private final List<String> examples;

  /**
   * Declares a command.
   *
   * @param name its words, such as {@code pairs solve}
   * @param examples whole command lines that work, the plainest first
   */
  protected Command(String name, String summary, String... examples) {
    this.name = name;
    this.summary = summary;
    this.examples = List.of(examples);
  }

  public final String name() {
    return name;
  }

  final String summary() {
    return summary;
  }

  final List<String> examples() {
    return examples;
  }

  /** Its own flags, and those that it shares with other commands. */
  public final List<Flag> flags() {
    List<Flag> flags = new ArrayList<>(ownFlags());
    flags.addAll(repliesOnce() ? List.of(Flag.ID, Flag.THREADS) : List.of(Flag.THREADS));
    return flags;
  }

  protected List<Flag> ownFlags() {
    return List.of();
  }

  /** Whether it gives one reply, which can be printed as JSON with an id. */
  protected boolean repliesOnce() {
    return false;
  }

  public boolean takesJson() {
    return true;
  }

  /** The values that its words give to its flags, as they were typed. */
  public Map<String, Object> read(List<String> words) {
    return new FlagReader(this).read(words);
  }

  /** Does the work, given what was {@linkplain #read read} but for the shared flags. */
  public abstract void run(Map<String, Object> typed, Invocation call) throws IOException;
}
