package dev.cardinal.app.cli.play;

import static dev.cardinal.operations.schema.Field.optional;

import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.arithmetic.PuzzleFields;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;

/** Arithmetic puzzles, one after another, with a running score. */
final class PuzzleSession implements Session {
  private static final List<String> DEALING =
      List.of("seed", "level", "unsolvable", "deck", "size", "from", "to");
  private static final int TRIES_FOR_A_NEW_HAND = 10;

  private record Tally(int hands, int points, int hints) {}

  private final Caller engine;
  private final boolean given;
  private final Fields first;
  private final boolean mayBeUnsolvable;
  private final Set<String> seen = new HashSet<>();
  private volatile Tally tally = new Tally(0, 0, 0);

  /** The flags of the command. */
  static List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    fields.add(optional("cards", Type.Basic.CARDS, "play this one hand").asPositional());
    fields.add(optional("daily", Type.Basic.BOOLEAN, "play the puzzle of the day"));
    fields.add(optional("date", Type.Basic.TEXT, "play that of another day, such as 2027-01-31"));
    fields.addAll(Operations.named("deal").request());
    fields.add(PuzzleFields.TARGET_LAST);
    return fields;
  }

  /** Deals the first hand, so that a bad request fails before play begins. */
  PuzzleSession(Map<String, Object> request, Budget ceiling) {
    engine = new Caller(request, ceiling);
    boolean daily = "true".equals(request.get("daily")) || request.containsKey("date");
    given = request.containsKey("cards");
    if (daily) {
      refuse(request, List.of("cards", "target"), "the daily puzzle");
      refuse(request, DEALING, "the daily puzzle");
      first = engine.call("daily");
    } else if (given) {
      refuse(request, DEALING, "a hand of your own");
      Fields hand = engine.decoded("hint");
      first = new Fields(Map.of("cards", hand.list("cards"), "target", hand.puzzle().target()));
    } else {
      first = engine.call("deal");
    }
    mayBeUnsolvable =
        given
            || (request.containsKey("unsolvable")
                && engine.decoded("deal").decimal("unsolvable") > 0);
  }

  private static void refuse(Map<String, Object> request, List<String> names, String what) {
    for (String name : names) {
      if (request.containsKey(name)) {
        throw CardinalException.invalid(
            "--" + name + " " + request.get(name) + " cannot go with " + what + "; leave one out");
      }
    }
  }

  @Override
  public void play(Screen screen) throws IOException {
    introduce(screen);
    Random seeds = first.has("seed") ? new Random(first.number("seed")) : null;
    isNew(first);
    for (Fields dealt = first; ; dealt = next(seeds)) {
      screen.say("");
      screen.say(Style.HEADING, title(dealt));
      HandPlay hand = new HandPlay(engineFor(dealt), mayBeUnsolvable, screen);
      OptionalInt points = hand.play();
      if (points.isEmpty()) {
        return;
      }
      Tally before = tally;
      tally =
          new Tally(
              before.hands + 1, before.points + points.getAsInt(), before.hints + hand.hints());
      if (seeds == null) {
        return;
      }
      screen.say("Score: " + standing() + ".");
    }
  }

  private Caller engineFor(Fields dealt) {
    return engine.with(Map.of("cards", dealt.list("cards"), "target", dealt.number("target")));
  }

  private void introduce(Screen screen) throws IOException {
    Rules rules = engineFor(first).decoded("hint").puzzle().rules();
    screen.say(
        (rules.use() == Rules.Use.ALL ? "Use every card once" : "Use any cards, each at most once")
            + (", with " + String.join(" ", rules.operators().split("")) + " and brackets."));
    if (rules.steps() != Rules.Steps.ANY) {
      int least = rules.steps() == Rules.Steps.WHOLE ? 0 : 1;
      screen.say("Every step must make a whole number from " + least + ".");
    }
    screen.say("Type a whole answer or one step. Also: hint, undo, give up, help, quit.");
    if (mayBeUnsolvable) {
      screen.say("If you think that it cannot be done, answer \"no solution\".");
    }
  }

  private String title(Fields dealt) {
    List<String> notes = new ArrayList<>();
    // Only a solvable hand has a level, which would give the answer away.
    if (dealt.has("level") && !mayBeUnsolvable) {
      notes.add(dealt.text("level"));
    }
    if (dealt.has("seed") && tally.hands == 0) {
      notes.add("seed " + dealt.text("seed"));
    }
    String name =
        dealt.has("date") ? "Puzzle of " + dealt.text("date") : "Hand " + (tally.hands + 1);
    return (given ? "Make " : name + ": make ")
        + dealt.text("target")
        + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
  }

  private Fields next(Random seeds) {
    Fields dealt;
    int tries = 0;
    do {
      dealt = engine.call("deal", Map.of("seed", seeds.nextInt(Integer.MAX_VALUE)));
    } while (!isNew(dealt) && ++tries < TRIES_FOR_A_NEW_HAND);
    return dealt;
  }

  private boolean isNew(Fields dealt) {
    int[] cards = dealt.ints("cards");
    Arrays.sort(cards);
    return seen.add(Arrays.toString(cards) + dealt.text("target"));
  }

  private String standing() {
    Tally now = tally;
    return Say.count(now.points, "point")
        + " from "
        + Say.count(now.hands, "hand")
        + (now.hints == 0 ? "" : ", with " + Say.count(now.hints, "hint"));
  }

  @Override
  public String result() {
    return "Final score: " + standing() + ".";
  }
}
