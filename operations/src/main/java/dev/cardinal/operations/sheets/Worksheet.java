package dev.cardinal.operations.sheets;

import dev.cardinal.arithmetic.Rules;
import dev.cardinal.internal.platform.PortableRandom;
import dev.cardinal.internal.words.Phrase;
import dev.cardinal.puzzles.GeneratedPuzzle;
import dev.cardinal.solving.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What is to be printed.
 *
 * @param rules the rules of every puzzle
 * @param someUnsolvable whether pupils are warned that a puzzle may have no solution
 * @param seed what gives these puzzles again
 * @param versions the puzzles of each version, in the order of the page
 */
record Worksheet(
    Rules rules, boolean someUnsolvable, long seed, List<List<GeneratedPuzzle>> versions) {

  /** Easiest first, with the unsolvable ones scattered so that their place tells nothing. */
  static List<GeneratedPuzzle> ordered(List<GeneratedPuzzle> puzzles, long seed) {
    List<GeneratedPuzzle> ordered = new ArrayList<>(puzzles);
    ordered.removeIf(made -> made.status() != Status.SOLVABLE);
    ordered.sort(Comparator.comparingDouble(made -> made.rating().difficulty().orElseThrow()));
    PortableRandom random = new PortableRandom(seed);
    for (GeneratedPuzzle made : puzzles) {
      if (made.status() != Status.SOLVABLE) {
        ordered.add(random.nextInt(ordered.size() + 1), made);
      }
    }
    return List.copyOf(ordered);
  }

  /** The name of a version, or nothing if it is the only one. */
  String label(int version) {
    return versions.size() == 1 ? "" : Phrase.SHEET_VERSION.text(version + 1);
  }
}
