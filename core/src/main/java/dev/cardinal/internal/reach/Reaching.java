package dev.cardinal.internal.reach;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import dev.cardinal.internal.platform.Workers;
import dev.cardinal.internal.search.FourCards;
import dev.cardinal.internal.search.HandSearch;
import dev.cardinal.internal.search.Sweep;
import dev.cardinal.internal.search.Term;
import org.jspecify.annotations.Nullable;

/** Decides a range of targets for hands of one size, by the cheapest method. Thread-safe. */
public final class Reaching implements AutoCloseable {
  /** By the number of cards: the targets from which one sweep beats a search for each. */
  private static final int[] SWEEP_FROM = {0, 1, 1, 2, 64, 24, 150, 800, 20_000};

  private final Rules rules;
  private final Targets targets;
  private final @Nullable WholeReach whole;

  /**
   * Prepares for any number of hands.
   *
   * @param largest a hand whose cards, in order of size, are no smaller than those of any other
   */
  public Reaching(Rules rules, Targets targets, int[] largest, Clock clock) {
    this.rules = rules;
    this.targets = targets;
    this.whole =
        WholeReach.serves(rules, targets, largest)
            ? new WholeReach(rules, targets, largest, clock.openLedger())
            : null;
  }

  /** Marks the targets that a hand makes. If it is stopped, what it has marked is still right. */
  public void mark(int[] cards, Marks marks, Clock clock) {
    if (whole != null) {
      whole.mark(cards, marks, clock);
    } else if (cards.length >= SWEEP_FROM.length
        || targets.count() < SWEEP_FROM[cards.length]
        || !sweep(cards, marks, clock)) {
      searchEach(cards, marks, clock);
    }
  }

  /** Sweeps, unless the tables for that do not fit. */
  private boolean sweep(int[] cards, Marks marks, Clock clock) {
    try (HandSearch search = new HandSearch(Term.ofCards(cards), rules, clock)) {
      Sweep.between(search, targets.from(), targets.to(), clock, marks::mark);
      return true;
    } catch (Stopped stopped) {
      if (stopped.limit() != Stopped.Limit.MEMORY) {
        throw stopped;
      }
      return false;
    }
  }

  private void searchEach(int[] cards, Marks marks, Clock clock) {
    if (targets.from() >= 0 && FourCards.serves(cards, targets.to(), rules)) {
      for (long target = targets.from(); target <= targets.to(); target++) {
        clock.spend(16);
        if (FourCards.first(cards, target) != null) {
          marks.mark(target);
        }
      }
      return;
    }
    try (HandSearch search = new HandSearch(Term.ofCards(cards), rules, clock)) {
      Workers.each(
          targets.count(),
          clock,
          (index, own) -> {
            own.spend(16);
            if (search.reaches(Rational.of(targets.from() + index), own)) {
              marks.mark(targets.from() + index);
            }
          });
    }
  }

  @Override
  public void close() {
    if (whole != null) {
      whole.close();
    }
  }
}
