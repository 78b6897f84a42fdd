package dev.cardinal.internal.model;

import dev.cardinal.arithmetic.Extra;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Rules.Order;
import dev.cardinal.arithmetic.Rules.Steps;
import dev.cardinal.arithmetic.Rules.Use;
import dev.cardinal.arithmetic.Targets;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * All that sets one game apart. To add a game, add it to {@link #ALL}: no other code knows a game
 * by its name. Seeded and daily puzzles rest on {@code dealing}, so a released one never changes.
 *
 * @param name the value of {@code rules} in a request
 * @param quartiles where the levels meet for the usual puzzles, as {@code FitDifficulty} prints
 *     them; empty to take those of the 24 game's deck
 * @param reach the targets that {@code reach} lists unless it is given others
 */
public record Variant(
    String name,
    Allowed allowed,
    Dealing dealing,
    Scoring scoring,
    List<Double> quartiles,
    Targets reach,
    SheetDefaults sheets) {

  /** What a solution may do, before a request changes any switch. */
  public record Allowed(Use use, Steps steps, boolean unaryMinus, Order order, Set<Extra> extras) {
    Allowed(Use use, Steps steps, boolean unaryMinus) {
      this(use, steps, unaryMinus, Order.ANY, Set.of());
    }
  }

  /** The usual puzzle. A game that deals only one target has that as its default. */
  public record Dealing(String deck, int size, Targets targets, TargetFrom targetFrom) {}

  /** Where a deal of the usual deck and targets takes its target from. */
  public enum TargetFrom {
    RANGE,
    NEXT_CARD
  }

  /**
   * How a game treats a value that is not the target.
   *
   * @param nearest whether solving looks for the nearest value unless it is told not to
   * @param nearMisses what a legal answer earns, from the closest outwards
   */
  public record Scoring(boolean nearest, List<NearMiss> nearMisses) {
    static final Scoring ALL_OR_NOTHING = new Scoring(false, List.of());
  }

  /** The points for a whole number that is at most so far from the target. */
  public record NearMiss(int within, int points) {}

  /** What a worksheet is dealt from unless it is told otherwise. */
  public record SheetDefaults(String deck, Targets targets) {}

  /** Every game. The first is played when none is named. */
  public static final List<Variant> ALL =
      List.of(
          new Variant(
              "24",
              new Allowed(Use.ALL, Steps.ANY, false),
              new Dealing("A..Kx4", 4, new Targets(24, 24), TargetFrom.RANGE),
              Scoring.ALL_OR_NOTHING,
              List.of(),
              new Targets(1, 100),
              new SheetDefaults("1..10x4", new Targets(24, 24))),
          new Variant(
              "make10",
              new Allowed(Use.ALL, Steps.ANY, false),
              new Dealing("0..9x4", 4, new Targets(10, 10), TargetFrom.RANGE),
              Scoring.ALL_OR_NOTHING,
              List.of(4.06, 4.78, 5.69),
              new Targets(1, 100),
              new SheetDefaults("0..9x4", new Targets(10, 10))),
          new Variant(
              "countdown",
              new Allowed(Use.SOME, Steps.POSITIVE, false),
              new Dealing("1..10x2,25,50,75,100", 6, new Targets(100, 999), TargetFrom.RANGE),
              new Scoring(true, List.of(new NearMiss(5, 7), new NearMiss(10, 5))),
              List.of(8.63, 10.45, 12.35),
              new Targets(100, 999),
              new SheetDefaults("1..10x2,25,50,75,100", new Targets(101, 999))),
          new Variant(
              "krypto",
              new Allowed(Use.ALL, Steps.WHOLE, false),
              new Dealing(
                  "1..6x3,7..10x4,11..17x2,18..25", 5, new Targets(1, 25), TargetFrom.NEXT_CARD),
              Scoring.ALL_OR_NOTHING,
              List.of(5.98, 6.85, 8.17),
              new Targets(1, 100),
              new SheetDefaults("1..6x3,7..10x4,11..17x2,18..25", new Targets(1, 25))),
          new Variant(
              "llm",
              new Allowed(Use.ALL, Steps.ANY, true),
              new Dealing("1..100x4", 4, new Targets(10, 100), TargetFrom.RANGE),
              Scoring.ALL_OR_NOTHING,
              List.of(5.84, 6.82, 8.59),
              new Targets(1, 100),
              new SheetDefaults("1..100x4", new Targets(1, 100))),
          new Variant(
              "digits",
              new Allowed(Use.ALL, Steps.ANY, true, Order.ANY, Set.of(Extra.values())),
              new Dealing("0..9x4", 4, new Targets(0, 100), TargetFrom.RANGE),
              Scoring.ALL_OR_NOTHING,
              List.of(6.47, 8.19, 11.98),
              new Targets(0, 100),
              new SheetDefaults("0..9x4", new Targets(1, 100))),
          new Variant(
              "ticket",
              new Allowed(Use.ALL, Steps.ANY, false, Order.FIXED, Set.of(Extra.JOIN)),
              new Dealing("0..9x6", 6, new Targets(100, 100), TargetFrom.RANGE),
              Scoring.ALL_OR_NOTHING,
              List.of(12.95, 14.29, 15.91),
              new Targets(1, 100),
              new SheetDefaults("0..9x6", new Targets(100, 100))));

  /** The game that these rules started from. */
  public static Variant of(Rules rules) {
    for (Variant variant : ALL) {
      if (variant.name.equals(rules.name())) {
        return variant;
      }
    }
    throw new IllegalArgumentException("no game has the rules " + rules);
  }

  /** The names of the games, the default first. */
  public static List<String> names() {
    return ALL.stream().map(variant -> variant.name).toList();
  }

  /** The target of a puzzle that names none. */
  public OptionalLong defaultTarget() {
    Targets targets = dealing.targets;
    return targets.count() == 1 ? OptionalLong.of(targets.from()) : OptionalLong.empty();
  }
}
