package dev.cardinal.operations.schema;

import dev.cardinal.checking.Verdict;
import dev.cardinal.solving.Status;

/** What a reply amounts to. */
public enum Outcome {
  /** Solvable, correct or legal. */
  YES,
  /** Unsolvable, wrong or illegal. */
  NO,
  /** The budget ran out first. */
  UNDECIDED;

  /** What a search amounts to. */
  public static Outcome of(Status status) {
    return status == Status.UNKNOWN ? UNDECIDED : of(status == Status.SOLVABLE);
  }

  /** What a verdict amounts to. */
  public static Outcome of(Verdict verdict) {
    return verdict == Verdict.UNKNOWN ? UNDECIDED : of(verdict == Verdict.CORRECT);
  }

  /** Yes or no. */
  public static Outcome of(boolean yes) {
    return yes ? YES : NO;
  }
}
