package dev.cardinal.arithmetic;

import static dev.cardinal.error.CardinalException.quote;

import dev.cardinal.error.CardinalException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The cards that hands are dealt from: values, each with its number of copies. Immutable. */
public final class Deck {
  /**
   * Consecutive values that have the same number of copies.
   *
   * @param first the lowest value
   * @param last the highest value
   * @param copies how many cards there are of each
   */
  public record Run(int first, int last, int copies) {}

  private static final int MOST_COPIES = 1_000_000;
  private static final int MOST_PARTS = 1_000_000;

  private final List<Run> runs;

  private Deck(List<Run> runs) {
    this.runs = List.copyOf(runs);
  }

  /**
   * Reads values and ranges, each with an optional number of copies: {@code 1..10x2,25,50}. A value
   * that is listed twice has the copies of both.
   *
   * @throws CardinalException if the text is no deck
   */
  public static Deck parse(String text) {
    TreeMap<Integer, Long> changes = new TreeMap<>();
    String list = text.replace('[', ' ').replace(']', ' ') + ",";
    long parts = list.chars().filter(c -> c == ',').count();
    if (parts > MOST_PARTS) {
      throw CardinalException.overLimit(
          "a deck of " + parts + " parts is too long; list at most " + MOST_PARTS + ", or ranges");
    }
    for (int at = 0; at < list.length(); at = list.indexOf(',', at) + 1) {
      Run run = parseRun(list.substring(at, list.indexOf(',', at)).strip());
      changes.put(run.first, changes.getOrDefault(run.first, 0L) + run.copies);
      changes.put(run.last + 1, changes.getOrDefault(run.last + 1, 0L) - run.copies);
    }
    List<Run> runs = new ArrayList<>();
    int first = 0;
    long copies = 0;
    for (Map.Entry<Integer, Long> change : changes.entrySet()) {
      if (change.getValue() != 0) {
        if (copies > 0) {
          runs.add(new Run(first, change.getKey() - 1, checkCopies(copies)));
        }
        first = change.getKey();
        copies += change.getValue();
      }
    }
    return new Deck(runs);
  }

  private static Run parseRun(String part) {
    int times = Math.max(part.indexOf('x'), part.indexOf('X'));
    String range = times < 0 ? part : part.substring(0, times);
    int dots = range.indexOf("..");
    try {
      int first = Cards.parseCard((dots < 0 ? range : range.substring(0, dots)).strip());
      int last = dots < 0 ? first : Cards.parseCard(range.substring(dots + 2).strip());
      long copies = times < 0 ? 1 : Long.parseLong(part.substring(times + 1).strip());
      if (first > last || copies < 1) {
        throw notARun(part);
      }
      return new Run(first, last, checkCopies(copies));
    } catch (NumberFormatException e) {
      throw notARun(part);
    } catch (CardinalException e) {
      throw e.code() == CardinalException.Code.OVER_LIMIT ? e : notARun(part);
    }
  }

  private static int checkCopies(long copies) {
    if (copies > MOST_COPIES) {
      throw CardinalException.overLimit(
          copies + " copies of a card are too many; use at most " + MOST_COPIES);
    }
    return (int) copies;
  }

  private static CardinalException notARun(String part) {
    return CardinalException.invalid(
        quote(part)
            + " is not part of a deck; list values or rising ranges, each with its copies,"
            + " as in 1..10x2,25,50");
  }

  /** The deck in rising order, with no value in two runs. */
  public List<Run> runs() {
    return runs;
  }

  /** The number of cards, copies included. */
  public long size() {
    long size = 0;
    for (Run run : runs) {
      size += (run.last - run.first + 1L) * run.copies;
    }
    return size;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Deck other && runs.equals(other.runs);
  }

  @Override
  public int hashCode() {
    return runs.hashCode();
  }

  /** The deck as {@link #parse} reads it. */
  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    for (Run run : runs) {
      parts.add(
          run.first
              + (run.last > run.first ? ".." + run.last : "")
              + (run.copies > 1 ? "x" + run.copies : ""));
    }
    return String.join(",", parts);
  }
}
