package dev.cardinal.internal.engine.deck;

/** The values of a sub-hand, without their signs. Never changed, so threads share it freely. */
final class Stock {
  static final int[] NO_VALUES = {};
  static final long[] NO_BITS = {};

  /** Rising. */
  final int[] wholes;

  /** Each numerator followed by its denominator, which is over 1, in lowest terms and rising so. */
  final int[] fractions;

  /** In place of the lists, where whole values lie close: bit i stands for the value i. */
  final long[] bits;

  Stock(int[] wholes, int[] fractions, long[] bits) {
    this.wholes = wholes;
    this.fractions = fractions;
    this.bits = bits;
  }

  long bytes() {
    return 72 + 4L * (wholes.length + fractions.length) + 8L * bits.length;
  }

  boolean hasBit(long value) {
    return value >>> 6 < bits.length && (bits[(int) (value >>> 6)] >>> value & 1) != 0;
  }

  boolean hasZero() {
    return wholes.length > 0 && wholes[0] == 0;
  }

  int count() {
    return wholes.length + fractions.length / 2;
  }

  /** One of the listed values, the whole ones first, as {@code numerator << 32 | denominator}. */
  long packed(int index) {
    int at = 2 * (index - wholes.length);
    return at < 0 ? (long) wholes[index] << 32 | 1 : (long) fractions[at] << 32 | fractions[at + 1];
  }
}
