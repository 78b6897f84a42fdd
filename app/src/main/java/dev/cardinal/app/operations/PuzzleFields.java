package dev.cardinal.app.operations;

import static dev.cardinal.app.operations.Field.optional;
import static dev.cardinal.app.operations.Field.required;
import static dev.cardinal.app.operations.Type.Basic.BOOLEAN;
import static dev.cardinal.app.operations.Type.Basic.CARDS;
import static dev.cardinal.app.operations.Type.Basic.DECK;
import static dev.cardinal.app.operations.Type.Basic.INT;
import static dev.cardinal.app.operations.Type.Basic.LONG;
import static dev.cardinal.app.operations.Type.Basic.TEXT;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Deck;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Targets;
import dev.cardinal.error.CardinalException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The request fields that the operations on arithmetic puzzles share. */
public final class PuzzleFields {
  /** Where the layouts of verl, Reasoning Gym and others keep a puzzle. */
  private static final List<String> PLACES =
      List.of("", "reward_model.ground_truth.", "ground_truth.", "gts.", "metadata.");

  static final Field HAND =
      required("cards", CARDS, "the hand, such as 3 3 8 8: whole numbers, or A T J Q K")
          .inColumns(
              paths(List.of("cards", "nums", "numbers"), "puzzle", "puzzles", "card1", "input"));
  static final Field TARGET =
      optional("target", LONG, "the number to make (default: 24, or 10 under make10)")
          .inColumns(paths(List.of("target")));

  /** Goes with every hand. */
  public static final Field TARGET_LAST =
      optional("target_last", BOOLEAN, "take the hand's last number as its target");

  static final Field TIMEOUT =
      optional("timeout_ms", LONG, "the time limit in ms (default: 10000; 0 is none)");
  static final Field DEALT_FROM =
      optional("deck", DECK, "values or ranges with their copies, such as 1..10x2,25,50");
  static final Field SIZE =
      optional("size", INT, "the cards in a hand (deck and size default to the rules')");
  static final Field FROM = optional("from", LONG, "instead of one target, the lowest of a range");
  static final Field TO = optional("to", LONG, "the highest target of that range");
  static final Field LONG_TIMEOUT =
      optional("timeout_ms", LONG, "the time limit in ms (default: none; 10000 in JSON requests)");

  private static final List<Field> RULES =
      List.of(
          optional("rules", TEXT, "24 (default), make10, countdown, krypto or llm"),
          optional("use", TEXT, "which cards a solution uses: all or some"),
          optional("steps", TEXT, "what each step may make: any, whole or positive"),
          optional("unary_minus", BOOLEAN, "allow a sign before a number or bracket"),
          optional("operators", TEXT, "the operators allowed: any part of +-*/"));

  private PuzzleFields() {}

  private static String[] paths(List<String> names, String... last) {
    List<String> paths = new ArrayList<>();
    for (String place : PLACES) {
      for (String name : names) {
        paths.add(place + name);
      }
    }
    paths.addAll(List.of(last));
    return paths.toArray(new String[0]);
  }

  /** These fields, then {@code target_last} if one is a hand, and then those of the rules. */
  static List<Field> withRules(Field... own) {
    List<Field> fields = new ArrayList<>(List.of(own));
    for (Field field : own) {
      if (field.type() == CARDS) {
        fields.add(TARGET_LAST);
      }
    }
    fields.addAll(RULES);
    return List.copyOf(fields);
  }

  static Puzzle puzzle(Fields fields) {
    Puzzle puzzle = Puzzle.of(fields.ints("cards")).withRules(rules(fields));
    return fields.has("target") ? puzzle.withTarget(fields.number("target")) : puzzle;
  }

  /** The puzzles that {@code deck}, {@code size} and a target or a range describe. */
  static PuzzleSet puzzleSet(Fields fields) {
    PuzzleSet set = PuzzleSet.of(rules(fields));
    if (fields.has("deck")) {
      set = set.withDeck(Deck.parse(fields.text("deck")));
    }
    if (fields.has("size")) {
      set = set.withSize(fields.integer("size"));
    }
    if (!fields.has("from") && !fields.has("to")) {
      return fields.has("target") ? set.withTarget(fields.number("target")) : set;
    }
    String end = fields.has("from") ? "from" : "to";
    String given = end + " " + fields.text(end);
    if (fields.has("target")) {
      throw CardinalException.invalid(
          "target "
              + fields.text("target")
              + " cannot go with "
              + given
              + "; give either a target, or a range with from and to");
    }
    if (!fields.has("from") || !fields.has("to")) {
      throw CardinalException.invalid(
          given + " is half a range; give both from and to, or one target");
    }
    return set.withTargets(new Targets(fields.number("from"), fields.number("to")));
  }

  static Rules rules(Fields fields) {
    Rules rules = fields.has("rules") ? Rules.named(fields.text("rules")) : Rules.TWENTY_FOUR;
    if (fields.has("use")) {
      rules = rules.withUse(Rules.Use.named(fields.text("use")));
    }
    if (fields.has("steps")) {
      rules = rules.withSteps(Rules.Steps.named(fields.text("steps")));
    }
    if (fields.has("unary_minus")) {
      rules = rules.withUnaryMinus(fields.isTrue("unary_minus"));
    }
    return fields.has("operators") ? rules.withOperators(fields.text("operators")) : rules;
  }

  /** The ceiling, with the time limit that the request asks for if that is shorter. */
  static Budget budget(Fields fields, Budget ceiling) {
    Duration asked =
        fields.has("timeout_ms")
            ? Duration.ofMillis(fields.number("timeout_ms"))
            : Budget.standard().timeout();
    Duration most = ceiling.timeout();
    boolean capped = !most.isZero() && (asked.isZero() || asked.compareTo(most) > 0);
    return capped ? ceiling : ceiling.withTimeout(asked);
  }
}
