package dev.cardinal.app.operations;

import dev.cardinal.arithmetic.Cards;
import dev.cardinal.arithmetic.HandReader;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** Reads {@code cards}, which takes the rules and the target, once the other fields are decoded. */
final class HandField {
  /** Where a decoded request keeps the sentence that tells of an unusual reading. */
  static final String READING = "reading";

  private HandField() {}

  /** Leaves a list of whole numbers in {@code cards}, and the hand's own target in its field. */
  static void read(Object given, Map<String, Object> decoded) {
    Fields fields = new Fields(decoded);
    boolean targetLast = fields.isTrue("target_last");
    HandReader reader =
        new HandReader(
            PuzzleFields.rules(fields),
            fields.has("target") ? OptionalLong.of(fields.number("target")) : OptionalLong.empty(),
            targetLast);
    HandReader.Reading hand =
        given instanceof List<?> items
            ? reader.read(numbers(items, targetLast))
            : text(given, reader);
    decoded.put("cards", hand.cards());
    hand.target().ifPresent(target -> decoded.put("target", target));
    if (hand.unusual()) {
      String end = hand.target().isEmpty() ? "" : " and the target " + hand.target().getAsLong();
      String start = hand.cards().size() == 1 ? "Read as the one card " : "Read as the cards ";
      StringJoiner sentence = new StringJoiner(" ", start, end + ".");
      hand.cards().forEach(card -> sentence.add(card.toString()));
      decoded.put(READING, sentence.toString());
    }
  }

  /** A spreadsheet keeps 3388 as a number, but 0019 as 19, so a number must hold a whole hand. */
  private static HandReader.Reading text(Object given, HandReader reader) {
    if (given instanceof String || given instanceof Long || given instanceof Integer) {
      HandReader.Reading hand = reader.read(given.toString());
      if (given instanceof String || hand.cards().size() > 1) {
        return hand;
      }
    }
    throw Decoder.mismatch("cards", given, "a list, such as [3, 3, 8, 8]");
  }

  private static long[] numbers(List<?> items, boolean targetLast) {
    long[] numbers = new long[items.size()];
    for (int at = 0; at < numbers.length; at++) {
      Object item = items.get(at);
      boolean target = targetLast && at == numbers.length - 1;
      String name = target ? "target" : "a card";
      if (item == null) {
        throw Decoder.mismatch(name, null, "a whole number, such as 4");
      }
      numbers[at] =
          item instanceof String word && (!target || word.strip().length() == 1)
              ? Cards.parseCard(word.strip())
              : WholeNumbers.read(item, name, Long.MAX_VALUE);
    }
    return numbers;
  }
}
