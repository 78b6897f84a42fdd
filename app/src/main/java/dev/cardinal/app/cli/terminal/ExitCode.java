package dev.cardinal.app.cli.terminal;

import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Outcome;

/** The exit codes of every command. */
public final class ExitCode {
  public static final int YES = 0;
  static final int NO = 1;
  public static final int BAD_INPUT = 2;
  public static final int UNDECIDED = 3;
  public static final int FAILED = 4;

  private ExitCode() {}

  public static int of(Outcome outcome) {
    return switch (outcome) {
      case YES -> YES;
      case NO -> NO;
      case UNDECIDED -> UNDECIDED;
    };
  }

  public static int of(CardinalException error) {
    return switch (error.code()) {
      case INVALID_INPUT, OVER_LIMIT -> BAD_INPUT;
      case TIMEOUT -> UNDECIDED;
      case INTERNAL -> FAILED;
    };
  }
}
