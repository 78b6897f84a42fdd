package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.platform.Workers;
import dev.cardinal.solving.Reason;
import dev.cardinal.solving.Status;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles of one status, in a dealer's order. Candidates are decided ahead in parallel, but
 * judged one by one, so neither the threads nor the size of a batch can change the outcome.
 */
final class Supply {
  /** The work after which a stretch without a single find is given up. */
  static final long PATIENCE = 10_000_000;

  private static final int LARGEST_BATCH = 8192;

  /** A puzzle that was dealt, with no attempt if it was ruled out beforehand. */
  private record Candidate(Puzzle puzzle, @Nullable Attempt attempt) {}

  private final Dealer dealer;
  private final GenerateOptions options;
  private final Status status;
  private final Budget budget;
  private final long patience;
  private final long end;

  private Candidate[] batch = {};
  private int taken;
  private long position;
  private long found;
  private long undecided;

  Supply(Dealer dealer, GenerateOptions options, Status status, Budget budget, long patience) {
    this.dealer = dealer;
    this.options = options;
    this.status = status;
    this.budget = budget;
    this.patience = patience;
    this.end = dealer.total().min(BigInteger.valueOf(Long.MAX_VALUE)).longValueExact();
  }

  /**
   * The next puzzle.
   *
   * @throws CardinalException if there is none, or none within reach
   * @throws Stopped if the budget runs out
   */
  GeneratedPuzzle next(Clock clock) {
    long dealing = 1L + dealer.total().bitLength() / Integer.SIZE;
    for (long work = 0; position < end && work < patience; work += dealing) {
      Candidate candidate = take(clock);
      Attempt attempt = candidate.attempt();
      if (attempt == null) {
        continue;
      }
      if (attempt.result().status() == status
          && (level() == null || attempt.rating().level().orElse(null) == level())) {
        found++;
        long shuffle = Hash.of(~options.seed(), position);
        return new GeneratedPuzzle(candidate.puzzle(), attempt.result(), attempt.rating(), shuffle);
      }
      undecided += attempt.result().status() == Status.UNKNOWN ? 1 : 0;
      work += attempt.work();
    }
    throw shortage();
  }

  private @Nullable Level level() {
    return status == Status.SOLVABLE ? options.level() : null;
  }

  private Candidate take(Clock clock) {
    if (taken == batch.length) {
      // Batches grow with the job, so that little is decided in vain.
      long size = Math.min(end - position, Math.min(LARGEST_BATCH, 1 + position / 4));
      Candidate[] next = new Candidate[(int) size];
      Workers.each(next.length, clock, (i, own) -> next[i] = examine(position + i, own));
      batch = next;
      taken = 0;
    }
    Candidate candidate = batch[taken++];
    if (interference(candidate) != null) {
      // Its neighbours may have held the memory that it needed.
      candidate = examine(position, clock);
      Reason reason = interference(candidate);
      if (reason != null) {
        throw new Stopped(reason);
      }
    }
    position++;
    clock.spend(16);
    return candidate;
  }

  /** What stopped a search, if it was something that another run might not meet. */
  private static @Nullable Reason interference(Candidate candidate) {
    Attempt attempt = candidate.attempt();
    return attempt == null || attempt.wasCapped() ? null : attempt.result().reason().orElse(null);
  }

  private Candidate examine(long at, Clock clock) {
    clock.spend(64);
    Puzzle puzzle = dealer.at(at);
    boolean wanted = options.split() == null || options.split() == Split.of(puzzle);
    return new Candidate(
        puzzle, wanted ? new Attempt(puzzle, status == Status.SOLVABLE, budget, clock) : null);
  }

  private CardinalException shortage() {
    Split split = options.split();
    Level level = level();
    long unsolvable = options.unsolvableAmong(options.count());
    long needed = status == Status.UNSOLVABLE ? unsolvable : options.count() - unsolvable;
    String tally =
        ("found " + found + " " + status.id() + (found == 1 ? " puzzle" : " puzzles"))
            + (level == null ? "" : " at the " + level.id() + " level")
            + (split == null ? "" : " in the " + split.id() + " split")
            + (" of the " + needed + " needed");
    String cure = found > 0 ? "ask for fewer, or change" : "change";
    String advice = "; " + cure + " the deck, the size or the targets";
    if (position == end && undecided == 0) {
      return CardinalException.invalid(tally + ", and no more exist" + advice);
    }
    return CardinalException.overLimit(
        (tally + ", and gave up after trying " + position)
            + (undecided == 0 ? "" : ", of which " + undecided + " took too much work to decide")
            + (", though more may exist" + advice));
  }
}
