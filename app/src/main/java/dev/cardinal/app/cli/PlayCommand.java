package dev.cardinal.app.cli;

import dev.cardinal.app.cli.play.PairsSession;
import dev.cardinal.app.cli.play.PlayScreen;
import dev.cardinal.app.cli.play.PuzzleSession;
import dev.cardinal.app.cli.play.Session;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.views.View;
import dev.cardinal.app.operations.Field;
import dev.cardinal.app.operations.Fields;
import dev.cardinal.app.operations.Operation;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.app.operations.PuzzleFields;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** The commands that play a game, and see that it ends with a score however the player leaves. */
enum PlayCommand {
  // The longer name first, since the first to match is taken.
  PAIRS(
      "play pairs",
      "Play the n+1 card game, with a coach on request.",
      "cardinal play pairs --n 24 --coins 8 --seed 7"),
  PUZZLES(
      "play",
      "Play 24, Countdown or another arithmetic game.",
      "cardinal play --rules countdown --level easy");

  private final String words;
  private final String summary;
  private final String example;

  PlayCommand(String words, String summary, String example) {
    this.words = words;
    this.summary = summary;
    this.example = example;
  }

  Command command() {
    List<Field> fields =
        new ArrayList<>(this == PAIRS ? PairsSession.fields() : PuzzleSession.fields());
    if (this == PUZZLES) {
      fields.add(PuzzleFields.TARGET_LAST);
    }
    return new Command.Played(words, summary, fields, List.of("cardinal " + words, example), this);
  }

  void run(List<String> args, Terminal terminal) throws IOException {
    if (args.contains(Flags.JSON)) {
      throw CardinalException.invalid(
          "play has no JSON; a program can call deal, position, hint and score, or pairs move");
    }
    Map<String, Object> request = new Flags(command()).parse(withShare(args));
    AtomicBoolean interrupted = new AtomicBoolean();
    Budget ceiling =
        Flags.budget(request.remove(Flags.THREADS.name())).withCancellation(interrupted::get);
    if (request.containsKey("cards") || request.containsKey("target_last")) {
      readHand(request, terminal);
    }
    Session session =
        this == PAIRS ? new PairsSession(request, ceiling) : new PuzzleSession(request, ceiling);
    try (PlayScreen screen = new PlayScreen(terminal, interrupted)) {
      // Without a line editor, Ctrl-C is a signal that ends the process.
      Thread farewell = new Thread(() -> finishQuietly(screen, session));
      Runtime.getRuntime().addShutdownHook(farewell);
      try {
        session.play(screen);
      } catch (CardinalException e) {
        if (!interrupted.get()) {
          throw e;
        }
      } finally {
        finishQuietly(screen, session);
        forget(farewell);
      }
    }
  }

  /** A session sends its hand again with each move, so the hand is made plain once, here. */
  private static void readHand(Map<String, Object> request, Terminal out) throws IOException {
    Operation hint = Operations.named("hint");
    Map<String, Object> own = new HashMap<>(request);
    own.keySet().retainAll(hint.request().stream().map(Field::name).toList());
    Fields hand = hint.decode(own);
    request.remove("target_last");
    request.put("cards", hand.list("cards"));
    if (hand.has("target")) {
      request.put("target", hand.number("target"));
    }
    View.reading(hand, out);
  }

  /** Gives a bare --unsolvable about the share that a real deck has in the 24 game. */
  private static List<String> withShare(List<String> args) {
    List<String> filled = new ArrayList<>(args);
    int next = filled.indexOf("--unsolvable") + 1;
    if (next > 0 && (next == filled.size() || filled.get(next).startsWith("--"))) {
      filled.add(next, "0.2");
    }
    return filled;
  }

  private static void finishQuietly(PlayScreen screen, Session session) {
    try {
      screen.finish(session.result());
    } catch (IOException e) {
      // The output is gone. If the command goes on, its last flush reports that.
    }
  }

  private static void forget(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The process is already ending.
    }
  }
}
