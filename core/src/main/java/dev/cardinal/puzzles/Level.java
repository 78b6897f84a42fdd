package dev.cardinal.puzzles;

import dev.cardinal.internal.model.Ids;

/** How hard a puzzle is among those of its game. Each level has about a quarter of them. */
public enum Level {
  /** The quarter that people solve soonest. */
  EASY,
  /** The second quarter. */
  MEDIUM,
  /** The third quarter. */
  HARD,
  /** The quarter that takes people longest. */
  EXPERT;

  /** The name used in requests. */
  public String id() {
    return Ids.of(this);
  }

  /** The level with this {@link #id}, in either case. */
  public static Level named(String id) {
    return Ids.find(values(), id, "level", "choose");
  }
}
