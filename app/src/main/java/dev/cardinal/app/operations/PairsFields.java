package dev.cardinal.app.operations;

import static dev.cardinal.app.operations.Field.optional;
import static dev.cardinal.app.operations.Field.required;
import static dev.cardinal.app.operations.Type.Basic.INT;
import static dev.cardinal.app.operations.Type.Basic.INTS;

import dev.cardinal.error.CardinalException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields that the operations of the n+1 game share. */
final class PairsFields {
  static final Field COINS =
      required("coins", INT, "the number of coins at the start").inColumns("coins", "coin");
  static final Field DECK =
      required("deck", INTS, "the cards 1 to n in the order dealt, n a multiple of 6")
          .asPositional()
          .inColumns("deck", "cards");
  static final Field PLAN =
      required(
              "plan",
              Type.rows(
                  optional("round", INT, "the number of the round"),
                  optional("drawn", INTS, "the two cards drawn"),
                  required("keep", INTS, "the drawn cards to pay for, or [] for none"),
                  required("play", INTS, "the two cards to lay down")),
              "the moves of each round, as in the JSON of pairs solve")
          .inColumns("plan");

  private static final Pattern LABEL =
      Pattern.compile("(?i)\\b(?:input|cards|deck)\\s*+[:=]|입력값\\s*+[〉>]");
  private static final Pattern PURSE =
      Pattern.compile("(?i)(?:\\bcoins?\\s*+[:=]|^(?=\\s*+\\d++[\\s,;，]*+[\\[{]))\\s*+(\\d++)");

  private PairsFields() {}

  /** Takes the coins out of a deck that is written as Kakao's tests are: {@code 4, [3, 6, 7]}. */
  static Map<String, ?> withCoins(List<Field> declared, Map<String, ?> request) {
    if (!(request.get("deck") instanceof String text)
        || declared.stream().noneMatch(field -> field.name().equals(COINS.name()))) {
      return request;
    }
    Map<String, Object> apart = new HashMap<>(request);
    Matcher purse = PURSE.matcher(LABEL.matcher(text).replaceAll(" "));
    if (purse.find()) {
      long coins = WholeNumbers.read(purse.group(1), "coins", Integer.MAX_VALUE);
      Object given = apart.put("coins", coins);
      if (given != null && WholeNumbers.read(given, "coins", Integer.MAX_VALUE) != coins) {
        throw CardinalException.invalid(
            "the deck comes with " + coins + " coins, but coins is " + given + "; leave one out");
      }
    }
    apart.put("deck", purse.replaceFirst(" "));
    return apart;
  }
}
