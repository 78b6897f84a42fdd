package dev.cardinal.app.cli.play;

import dev.cardinal.app.cli.terminal.CardArt;
import dev.cardinal.app.cli.terminal.Say;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One game of n+1. Any pair in hand is as good as another, so the player only chooses what to keep.
 */
final class PairsSession implements Session {
  private static final List<String> HELP =
      List.of(
          "  7, or 7 12   keep these drawn cards, for a coin each",
          "  both, none   keep both, or neither",
          "  coach        the best choice for someone who cannot see the deck",
          "  quit         stop, as Ctrl-C and Ctrl-D do");

  private final Caller engine;
  private final long seed;
  private volatile List<Map<String, List<?>>> plan = List.of();
  private Fields position;

  /** The flags of the command. */
  static List<Field> fields() {
    return Operations.named("pairs.deal").request();
  }

  /** Deals, so that a bad request fails before play begins. */
  PairsSession(Map<String, Object> request, Budget ceiling) {
    Caller dealer = new Caller(request, ceiling);
    position = dealer.call("pairs.deal");
    // A game that is lost before the first move is dealt again, unless it was asked for by seed.
    while (position.isTrue("over") && !request.containsKey("seed")) {
      position = dealer.call("pairs.deal");
    }
    seed = position.number("seed");
    engine =
        new Caller(
            Map.of("deck", position.list("deck"), "coins", position.integer("coins")), ceiling);
  }

  @Override
  public void play(Screen screen) throws IOException {
    screen.say("The deck is 1 to " + position.integer("n") + ", shuffled by seed " + seed + ".");
    screen.say("Each round, draw two cards and keep each for a coin, or lose it for good.");
    screen.say("Then you lay down two cards that sum to " + sum() + ", or the game ends.");
    screen.say("Type the cards to keep, both or none. Also: coach, help, quit.");
    show(screen);
    while (!position.isTrue("over")) {
      String command = Talk.command(screen.ask("keep> "));
      if (command == null) {
        return;
      }
      switch (command.replaceFirst("^keep ", "")) {
        case "" -> show(screen);
        case "help", "?" -> screen.say(HELP);
        case "coach", "c", "hint", "h" -> coach(screen);
        case "both", "b" -> keep(position.list("drawn"), screen);
        case "none", "n", "neither", "0" -> keep(List.of(), screen);
        default -> keepTyped(command, screen);
      }
    }
    if (position.list("drawn").isEmpty()) {
      screen.say(Style.GOOD, "The deck is empty: you went all the way.");
    } else {
      screen.say(Style.BAD, "No pair is in hand or can be paid for, so the game ends.");
    }
  }

  private int sum() {
    return position.integer("n") + 1;
  }

  private void show(Screen screen) throws IOException {
    if (position.list("drawn").isEmpty()) {
      return;
    }
    screen.say("");
    screen.say(
        Style.HEADING,
        "Round " + position.integer("round") + ", " + Say.count(position.integer("coins"), "coin"));
    long held =
        Fields.rows(position.list("pairs")).stream()
            .filter(move -> move.list("keep").isEmpty())
            .count();
    screen.say("Your hand, with " + Say.count(held, "pair") + ":");
    screen.say(CardArt.draw(position.list("hand")));
    screen.say("You draw:");
    screen.say(CardArt.draw(position.list("drawn")));
    for (int card : position.ints("drawn")) {
      screen.say("  " + card + " goes with " + (sum() - card) + ", " + whereIs(sum() - card) + ".");
    }
  }

  private String whereIs(int card) {
    if (position.list("hand").contains(card)) {
      return "in your hand";
    }
    if (position.list("drawn").contains(card)) {
      return "just drawn";
    }
    return position.list("gone").contains(card) ? "which is gone" : "still in the deck";
  }

  private void keepTyped(String command, Screen screen) throws IOException {
    String[] words = command.replaceAll("keep|and|,", " ").strip().split(" +");
    if (Arrays.stream(words).allMatch(word -> word.matches("\\d{1,9}"))) {
      keep(Arrays.stream(words).map(Integer::valueOf).toList(), screen);
    } else {
      screen.say(
          Style.BAD,
          "Type " + Talk.joined(position.list("drawn"), ", ") + ", both or none; or help.");
    }
  }

  private void keep(List<?> keep, Screen screen) throws IOException {
    if (!position.list("drawn").containsAll(keep)) {
      screen.say(
          Style.BAD,
          "You can keep only what you drew: " + Talk.joined(position.list("drawn"), " and ") + ".");
      return;
    }
    List<?> pair =
        Fields.rows(position.list("pairs")).stream()
            .filter(move -> keep.containsAll(move.list("keep")))
            .map(move -> move.list("play"))
            .findFirst()
            .orElse(null);
    if (pair == null) {
      screen.say(Style.BAD, "That leaves no pair to lay down. Another choice would; try again.");
      return;
    }
    List<Map<String, List<?>>> longer = new ArrayList<>(plan);
    longer.add(Map.of("keep", keep, "play", pair));
    Fields after = engine.call("pairs.move", Map.of("plan", longer));
    if (!after.isTrue("legal")) {
      screen.say(Style.BAD, Talk.sentence(after.text("message")));
      return;
    }
    plan = longer;
    position = after;
    screen.say(Style.GOOD, "You keep " + named(keep) + ", and lay down " + named(pair) + ".");
    show(screen);
  }

  private static String named(List<?> cards) {
    return cards.isEmpty() ? "nothing" : Talk.joined(cards, " and ");
  }

  private void coach(Screen screen) throws IOException {
    Map<String, Object> seen = new HashMap<>();
    position.tree().forEach((name, value) -> seen.put(name.toString(), value));
    try {
      Fields advice = engine.call("pairs.advise", seen);
      screen.say(Style.UNSURE, "Coach: " + worth(advice));
      for (Fields other : Fields.rows(advice.list("choices"))) {
        screen.say("   or: " + worth(other));
      }
    } catch (CardinalException e) {
      screen.say(Style.UNSURE, "The coach cannot help: " + e.getMessage() + ".");
    }
  }

  private static String worth(Fields choice) {
    return String.format(
        Locale.ROOT,
        "keep %s, and expect to reach round %.2f.",
        named(choice.list("keep")),
        choice.decimal("expected_round"));
  }

  @Override
  public String result() {
    Fields end = engine.call("pairs.move", Map.of("plan", plan, "stop", true));
    int round = end.integer("score");
    int foresight = end.integer("best");
    return "Final score: round "
        + round
        + (round == foresight
            ? ". Even seeing the whole deck, nobody could do better."
            : ". Seeing the whole deck, you could have reached round " + foresight + ".");
  }
}
