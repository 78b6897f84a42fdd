package dev.cardinal.operations.sheets;

import static dev.cardinal.operations.sheets.Paper.MARGIN;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.words.Phrase;
import dev.cardinal.puzzles.GeneratedPuzzle;
import dev.cardinal.puzzles.Level;
import java.util.Collections;
import java.util.List;

/** The pages for pupils: a grid of equal boxes, each with cards, a target and lines to work on. */
final class PuzzlePages {
  private static final String SUITS = "♠♥♣♦";
  private static final float GAP = 8;
  private static final float PAD = 9;
  private static final float HEAD = 26;
  private static final float CARD_HEIGHT = 44;
  private static final float CARD_GAP = 5;
  private static final float LINE = 20;

  /** Small enough for two numbers to stand between the pips of a card. */
  private static final float FRACTION = 12;

  private static final float GOAL = 13;
  private static final float INSTRUCTIONS = 10;
  private static final float LEADING = 13;

  private final Booklet booklet;
  private final Worksheet sheet;
  private final Press press;
  private final List<String> instructions;
  private final float numeral;
  private final float cardWidth;
  private final int columns;
  private final int cardsInRow;
  private final float handHeight;
  private final int lines;

  PuzzlePages(Booklet booklet, Worksheet sheet) {
    this.booklet = booklet;
    this.sheet = sheet;
    press = booklet.press;
    String rules = SheetText.instructions(sheet.rules(), sheet.someUnsolvable());
    instructions = press.wrap(rules, INSTRUCTIONS, booklet.paper.span());
    int size = 1;
    String longest = "";
    float goal = 0;
    for (GeneratedPuzzle made : sheet.versions().stream().flatMap(List::stream).toList()) {
      size = made.puzzle().hand().size();
      for (Rational card : made.puzzle().hand()) {
        for (String part : face(card)) {
          longest = part.length() > longest.length() ? part : longest;
        }
      }
      goal = Math.max(goal, press.width(SheetText.goal(made.puzzle().goal()), GOAL));
    }
    numeral = longest.length() <= 2 ? 19 : longest.length() <= 4 ? 15 : 12;
    cardWidth = Math.max(32, press.width(longest, numeral) + 7);
    float needed = Math.max(size * (cardWidth + CARD_GAP) - CARD_GAP, goal + 68) + 2 * PAD;
    columns = needed <= boxWidth(3) ? 3 : needed <= boxWidth(2) ? 2 : 1;
    int most = (int) ((boxWidth(columns) - 2 * PAD + CARD_GAP) / (cardWidth + CARD_GAP));
    int rows = Math.max(1, parts(size, most));
    cardsInRow = parts(size, rows);
    handHeight = rows * (CARD_HEIGHT + CARD_GAP) - CARD_GAP;
    // A line for each step, or for two steps where the box is as wide as the page.
    lines = Math.max(3, columns == 1 ? size / 2 : size - 1);
  }

  private static int parts(int whole, int each) {
    return (whole + each - 1) / each;
  }

  private float boxWidth(int across) {
    return (booklet.paper.span() + GAP) / across - GAP;
  }

  void draw(int version) {
    List<GeneratedPuzzle> puzzles = sheet.versions().get(version);
    float top = booklet.top() + 44 + LEADING * instructions.size();
    float room = booklet.paper.floor() - top + GAP;
    float least = HEAD + handHeight + lines * LINE + PAD + GAP;
    int fit = Math.max(1, (int) (room / least));
    int pages = parts(puzzles.size(), fit * columns);
    int rows = parts(parts(puzzles.size(), columns), pages);
    float pitch = Math.min(room / rows, least * 1.5f);
    String note =
        Phrase.SHEET_SEED.text(sheet.seed())
            + (sheet.someUnsolvable() ? "" : "  ·  " + Phrase.SHEET_DOTS.text());
    for (int index = 0; index < pages; index++) {
      booklet.page(sheet.label(version), note, index, pages);
      heading();
      int first = index * rows * columns;
      for (int at = 0; at < rows * columns && first + at < puzzles.size(); at++) {
        int row = at / columns;
        float x = MARGIN + (at % columns) * (boxWidth(columns) + GAP);
        box(first + at + 1, puzzles.get(first + at), x, top + row * pitch, pitch - GAP);
      }
    }
  }

  private void heading() {
    float y = booklet.top() + 28;
    float right = booklet.paper.right();
    press.text(Phrase.SHEET_NAME.text(), 11, MARGIN, y);
    press.rule(MARGIN + 34, right - 176, y + 2, Press.BLACK);
    press.text(Phrase.SHEET_DATE.text(), 11, right - 160, y);
    press.rule(right - 132, right, y + 2, Press.BLACK);
    for (int i = 0; i < instructions.size(); i++) {
      press.text(instructions.get(i), INSTRUCTIONS, MARGIN, y + 20 + i * LEADING);
    }
  }

  private void box(int number, GeneratedPuzzle made, float x, float y, float height) {
    float width = boxWidth(columns);
    press.box(x, y, width, height, 6, Press.GREY);
    press.text(number + ".", 11, x + PAD, y + 18);
    float indent = press.width(number + ". ", 11) + 2;
    press.bold(SheetText.goal(made.puzzle().goal()), GOAL, x + PAD + indent, y + 18);
    // A puzzle with no solution has no level, so marks would give it away.
    if (!sheet.someUnsolvable()) {
      int level = List.of(Level.values()).indexOf(made.rating().level().orElseThrow());
      for (int i = 0; i < Level.values().length; i++) {
        press.dot(x + width - PAD - 29 + 8 * i, y + 11, 5, i <= level);
      }
    }
    List<Rational> cards = made.shownHand();
    float left = x + (width - cardsInRow * (cardWidth + CARD_GAP) + CARD_GAP) / 2;
    for (int i = 0; i < cards.size(); i++) {
      Rational value = cards.get(i);
      int copiesBefore = Collections.frequency(cards.subList(0, i), value);
      int row = i / cardsInRow;
      card(
          value,
          // Copies of a value differ in suit, as in a real deck.
          (number + Math.floorMod(value.numerator().intValue(), SUITS.length()) + copiesBefore)
              % SUITS.length(),
          left + (i % cardsInRow) * (cardWidth + CARD_GAP),
          y + HEAD + row * (CARD_HEIGHT + CARD_GAP));
    }
    float space = height - HEAD - handHeight - PAD;
    int count = Math.max(lines, (int) (space / (LINE + 2)));
    for (int i = 1; i <= count; i++) {
      press.rule(x + PAD, x + width - PAD, y + HEAD + handHeight + space * i / count, Press.GREY);
    }
  }

  /** What a card shows: one number, or a numerator above a denominator. */
  private static List<String> face(Rational value) {
    return List.of(SheetText.number(value).split("/", -1));
  }

  private void card(Rational value, int suit, float x, float y) {
    List<String> face = face(value);
    String pip = SUITS.substring(suit, suit + 1);
    float middle = y + CARD_HEIGHT / 2;
    press.box(x, y, cardWidth, CARD_HEIGHT, 3.5f, Press.BLACK);
    press.text(pip, 9, x + 3, y + 9.5f);
    if (face.size() == 1) {
      centre(face.get(0), numeral, x, middle + numeral * 0.35f);
    } else {
      float bar = Math.max(press.width(face.get(0), FRACTION), press.width(face.get(1), FRACTION));
      centre(face.get(0), FRACTION, x, middle - 2.5f);
      press.rule(x + (cardWidth - bar) / 2 - 1, x + (cardWidth + bar) / 2 + 1, middle, Press.BLACK);
      centre(face.get(1), FRACTION, x, middle + 2.5f + FRACTION * 0.7f);
    }
    press.textBefore(pip, 9, x + cardWidth - 3, y + CARD_HEIGHT - 4);
  }

  private void centre(String digits, float size, float x, float baseline) {
    press.bold(digits, size, x + (cardWidth - press.width(digits, size)) / 2, baseline);
  }
}
