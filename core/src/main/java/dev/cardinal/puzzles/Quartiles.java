package dev.cardinal.puzzles;

import dev.cardinal.arithmetic.Rules;
import dev.cardinal.internal.model.Variant;
import java.util.List;

/** Where the levels meet. {@code FitDifficulty} in the benchmarks measures and prints these. */
final class Quartiles {
  /** For hands of 2 to 20 cards from the deck of the 24 game. */
  private static final double[][] BY_SIZE = {
    {2.2, 2.35, 2.52},
    {3.46, 4.26, 4.96},
    {5.28, 6.08, 6.96},
    {5.39, 6.02, 6.79},
    {4.95, 5.64, 6.2},
    {14.68, 16.42, 18.2},
    {17.3, 19.46, 21.77},
    {18.97, 20.72, 22.07},
    {21.44, 23.02, 24.57},
    {23.86, 25.57, 27.26},
    {25.98, 27.91, 29.76},
    {28.48, 30.34, 32.01},
    {30.94, 32.89, 35.04},
    {33.0, 35.3, 37.31},
    {35.4, 37.54, 39.82},
    {38.16, 40.63, 42.48},
    {41.01, 43.02, 45.0},
    {42.95, 45.03, 47.23},
    {45.24, 47.62, 50.07}
  };

  private Quartiles() {}

  static Level levelOf(double difficulty, Rules rules, int size) {
    List<Double> own = Variant.of(rules).quartiles();
    boolean hasOwn = size == rules.defaultSize() && !own.isEmpty();
    int level = 0;
    while (level < 3
        && difficulty > (hasOwn ? own.get(level) : BY_SIZE[Math.max(size - 2, 0)][level])) {
      level++;
    }
    return List.of(Level.values()).get(level);
  }
}
