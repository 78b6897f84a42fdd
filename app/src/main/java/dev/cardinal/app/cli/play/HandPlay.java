package dev.cardinal.app.cli.play;

import dev.cardinal.app.cli.terminal.CardArt;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The play of one arithmetic puzzle. */
final class HandPlay {
  private static final List<String> HELP =
      List.of(
          "  8 / (3 - 8 / 3)  a whole answer",
          "  8 / 3            one step; its result becomes a card, to use as in 3 - 8/3",
          "  undo, reset      take back the last step, or all of them",
          "  hint             a nudge; ask again for more",
          "  give up, done    see a solution, and keep the points of your best near miss",
          "  no solution      claim that it cannot be done",
          "  quit             stop, as Ctrl-C and Ctrl-D do");

  private final Caller engine;
  private final boolean mayBeUnsolvable;
  private final Screen screen;
  private final Deque<Fields> earlier = new ArrayDeque<>();
  private Fields position;
  private int hintsHere;
  private int hints;
  private int points;
  private boolean over;

  HandPlay(Caller engine, boolean mayBeUnsolvable, Screen screen) {
    this.engine = engine;
    this.mayBeUnsolvable = mayBeUnsolvable;
    this.screen = screen;
    this.position = engine.call("position");
  }

  /** The points earned; empty if the player left. */
  OptionalInt play() throws IOException {
    show(position);
    String prompt = "make " + engine.settings().get("target") + "> ";
    while (!over) {
      String line = screen.ask(prompt);
      String command = Talk.command(line);
      if (line == null || command == null) {
        return OptionalInt.empty();
      }
      switch (command) {
        case "" -> show(position);
        case "help", "?" -> screen.say(HELP);
        case "hint", "h" -> hint();
        case "undo", "u" -> undo(1);
        case "reset", "r" -> undo(earlier.size());
        case "give up", "giveup", "g", "done", "skip", "next" -> reveal();
        default -> answer(line.strip());
      }
    }
    return OptionalInt.of(points);
  }

  int hints() {
    return hints;
  }

  private void show(Fields next) throws IOException {
    hintsHere = next.equals(position) ? hintsHere : 0;
    position = next;
    screen.say(CardArt.draw(pieces(next).stream().map(piece -> piece.text("value")).toList()));
  }

  private static List<Fields> pieces(Fields position) {
    return Fields.rows(position.list("pieces"));
  }

  private void undo(int steps) throws IOException {
    if (earlier.isEmpty()) {
      screen.say("There is no step to take back.");
      return;
    }
    for (int skipped = 1; skipped < steps; skipped++) {
      earlier.pop();
    }
    show(earlier.pop());
  }

  /**
   * A line is a whole answer from the dealt cards if that is right, and else a step if it can be.
   */
  private void answer(String text) throws IOException {
    Fields whole = engine.call("score", Map.of("answer", text));
    String verdict = whole.text("verdict");
    if (verdict.equals("correct")) {
      win(whole, whole.text("message"));
    } else if (verdict.equals("gave_up") && mayBeUnsolvable) {
      screen.say(Style.BAD, "No, it can be done.");
      reveal();
    } else if (verdict.equals("gave_up") || verdict.equals("unknown")) {
      screen.say(Style.UNSURE, Talk.sentence(whole.text("message")) + " Try on, or give up.");
    } else if (verdict.equals("unreadable") && text.matches("[\\p{L} ]+")) {
      screen.say(Style.BAD, "That is neither arithmetic nor a command. Type help for the list.");
    } else {
      Fields after =
          engine.call("position", Map.of("so_far", position.list("so_far"), "move", text));
      if (after.isTrue("legal")) {
        step(after);
      } else {
        screen.say(
            Style.BAD, Talk.sentence((whole.has("distance") ? whole : after).text("message")));
        bank(whole);
      }
    }
  }

  private void step(Fields after) throws IOException {
    List<?> built = after.list("so_far");
    String expression = built.get(built.size() - 1).toString();
    Fields score = engine.call("score", Map.of("answer", expression));
    if (score.text("verdict").equals("correct")) {
      win(score, expression + " = " + score.text("value"));
      return;
    }
    if (pieces(after).size() == 1) {
      // Nothing could follow, so the cards stay as they were.
      screen.say(Style.BAD, Talk.sentence(score.text("message")));
    } else {
      if (after.has("step")) {
        screen.say(Say.step(after.object("step")));
      }
      earlier.push(position);
      show(after);
    }
    bank(score);
  }

  private void bank(Fields score) throws IOException {
    if (score.integer("points") > points) {
      points = score.integer("points");
      screen.say(
          Style.UNSURE,
          (score.text("distance") + " away is worth " + points + " points. ")
              + "Type done to take them, or try on.");
    }
  }

  private void win(Fields score, String how) throws IOException {
    points = score.integer("points");
    over = true;
    screen.say(Style.GOOD, "Correct: " + how + ". " + points + " points.");
  }

  private void hint() throws IOException {
    Fields hint = engine.call("hint", Map.of("so_far", position.list("so_far")));
    if (hint.has("hints")) {
      List<?> all = hint.list("hints");
      if (hintsHere < all.size()) {
        hintsHere++;
        hints++;
      }
      screen.say(
          Style.UNSURE, "Hint " + hintsHere + " of " + all.size() + ": " + all.get(hintsHere - 1));
    } else if (hint.has("reason")) {
      screen.say(
          Style.UNSURE, "The search found no way on in time, and no proof that there is none.");
    } else {
      hints++;
      String left = Talk.joined(hint.list("remaining"), ", ");
      screen.say(
          Style.BAD,
          earlier.isEmpty()
              ? "These cards cannot make the target."
              : "A dead end: " + left + " cannot make the target. Type undo to go back.");
    }
  }

  private void reveal() throws IOException {
    over = true;
    Fields solved = engine.call("solve", Map.of("easiest", true, "explain", true));
    if (!solved.list("solutions").isEmpty()) {
      screen.say("A solution: " + solved.list("solutions").get(0) + " = " + solved.text("target"));
      for (Fields step : Fields.rows(solved.list("working").get(0))) {
        screen.say(Say.step(step));
      }
    } else if (solved.has("reason")) {
      screen.say("The search found no solution in time, and no proof that there is none.");
    } else {
      screen.say("There is no solution.");
      if (solved.has("nearest")) {
        Fields nearest = solved.object("nearest");
        screen.say("The nearest: " + nearest.text("expression") + " = " + nearest.text("value"));
      }
    }
    if (points > 0) {
      screen.say(Style.GOOD, "Your nearest earns " + points + " points.");
    }
  }
}
