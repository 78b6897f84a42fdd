package dev.cardinal.internal.engine.forward;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.engine.forward.Part.Split;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Works forward: all that a part makes from the values of its splits, each at its least cost. */
final class Filling {
  /** The values of each side that a sample is made from. */
  private static final int SAMPLED = 6;

  private final Hand hand;
  private final Game game;
  private final Fractions result;
  private final Values made;

  /** If there is one, only whole numbers are kept, and it is told of each. */
  private final @Nullable Consumer<Rational> listener;

  private Filling(Hand hand, Game game, @Nullable Consumer<Rational> listener) {
    this.hand = hand;
    this.game = game;
    this.listener = listener;
    result = game.result;
    made = game.newValues();
  }

  static Values table(Part part, Hand hand, Game game) {
    if (part.table == null) {
      part.table = new Filling(hand, game, null).fill(part, false);
    }
    return part.table;
  }

  /** Some of what a part makes, for a step that takes almost any value. */
  static Values sample(Part part, Hand hand, Game game) {
    if (part.sample == null) {
      part.sample = new Filling(hand, game, null).fill(part, true).sorted();
    }
    return part.sample;
  }

  /** Passes on each whole number of the hand once. No unary step makes one from a fraction. */
  static void wholeNumbers(Hand hand, Game game, Consumer<Rational> found) {
    Filling filling = new Filling(hand, game, found);
    hand.usable().forEach(part -> filling.fill(part, false));
  }

  private Values fill(Part part, boolean sampling) {
    Values leaves = hand.leaves(part);
    for (int i = 0; i < leaves.size(); i++) {
      keep(leaves.numerator(i), leaves.denominator(i), leaves.cost(i));
    }
    for (Split split : hand.splits(part)) {
      if (sampling) {
        pair(split, sample(split.small(), hand, game), sample(split.large(), hand, game), SAMPLED);
      } else {
        Values small = table(split.small(), hand, game).sorted();
        pair(split, small, table(split.large(), hand, game).sorted(), Integer.MAX_VALUE);
      }
    }
    return made;
  }

  private void pair(Split split, Values small, Values large, int most) {
    for (int i = 0; i < Math.min(small.size(), most); i++) {
      long an = small.numerator(i);
      long ad = small.denominator(i);
      for (int j = 0; j < Math.min(large.size(), most); j++) {
        int cost = small.cost(i) + large.cost(j);
        if (cost >= game.bound) {
          break;
        }
        game.clock.spend(8);
        long bn = large.numerator(j);
        long bd = large.denominator(j);
        step(game.add && result.add(an, ad, bn, bd), cost);
        step(game.multiply && result.multiply(an, ad, bn, bd), cost);
        step(game.signless && game.subtract && result.add(an, ad, -bn, bd), cost);
        if (split.smallLeft()) {
          ordered(an, ad, bn, bd, cost);
        }
        if (split.smallRight()) {
          ordered(bn, bd, an, ad, cost);
        }
      }
    }
  }

  private void ordered(long an, long ad, long bn, long bd, int cost) {
    step(!game.signless && game.subtract && result.add(an, ad, -bn, bd), cost);
    step(game.divide && result.divide(an, ad, bn, bd), cost);
    if (game.power && cost + Cost.EXTRA < game.bound && result.power(an, ad, bn, bd)) {
      long n = result.n;
      long d = result.d;
      step(true, cost + Cost.ofExtra(n, d));
      if (game.signless && n != 0) {
        keep(d, n, cost + Cost.ofExtra(n, d));
      }
    }
  }

  private void step(boolean defined, int cost) {
    if (defined && game.allows(result.n, result.d)) {
      keep(game.kept(result.n), result.d, cost);
    }
  }

  /** Keeps a value, and whatever unary steps make of it. */
  private void keep(long n, long d, int cost) {
    int before = made.size();
    if (cost >= game.bound
        || (listener != null && !Fractions.isWhole(d))
        || !made.lower(n, d, cost)) {
      return;
    }
    if (listener != null && made.size() > before) {
      listener.accept(result.value(n, d));
      if (game.signless && n != 0) {
        listener.accept(result.value(-n, d));
      }
    }
    if (game.negate && game.allows(-n, d)) {
      keep(-n, d, cost + Cost.MINUS);
    }
    if (game.root && result.root(n, d)) {
      step(true, cost + Cost.ofExtra(n, d));
    }
    if (game.factorial && result.factorial(n, d)) {
      step(true, cost + Cost.ofExtra(result.n, 1));
    }
  }
}
