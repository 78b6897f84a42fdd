package dev.cardinal.operations.arithmetic;

import dev.cardinal.declare.Is;
import dev.cardinal.puzzles.GenerateOptions;
import dev.cardinal.puzzles.Level;
import dev.cardinal.puzzles.Split;
import java.util.Optional;
import java.util.OptionalDouble;

/** Which of the puzzles that a request chooses from it wants. */
public record Mix(
    @Is(Mix.LEVEL) Optional<Level> level,
    @Is("the share with no solution, from 0 (default) to 1") OptionalDouble unsolvable,
    @Is("only puzzles of train, validation or test") Optional<Split> split) {
  static final String LEVEL = "only puzzles that are easy, medium, hard or expert";

  /** The options for this many such puzzles. */
  public GenerateOptions options(long count, long seed) {
    GenerateOptions options = GenerateOptions.of(count, seed);
    options = unsolvable.isEmpty() ? options : options.withUnsolvable(unsolvable.getAsDouble());
    options = level.isEmpty() ? options : options.withLevel(level.get());
    return split.isEmpty() ? options : options.withSplit(split.get());
  }

  /** Whether some are to have no solution. */
  public boolean someUnsolvable() {
    return unsolvable.orElse(0) > 0;
  }
}
