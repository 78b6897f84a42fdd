package dev.cardinal.bench.usual;

/**
 * The usual method for LeetCode 679, written tightly: merge any two values in floating point,
 * recurse, and stop at the first hit. It works in place, allocates nothing, and tries each sum and
 * product in one order only. Not thread-safe.
 */
final class MergeTwoCards {
  private static final double TOLERANCE = 1e-6;

  private final double[] values = new double[4];

  boolean judgePoint24(int[] cards) {
    for (int i = 0; i < values.length; i++) {
      values[i] = cards[i];
    }
    return search(values.length);
  }

  private boolean search(int count) {
    if (count == 2) {
      double a = values[0];
      double b = values[1];
      return hits(a + b) || hits(a * b) || hits(a - b) || hits(b - a) || hits(a / b) || hits(b / a);
    }
    int fewer = count - 1;
    for (int i = 0; i < fewer; i++) {
      for (int j = i + 1; j < count; j++) {
        double a = values[i];
        double b = values[j];
        values[j] = values[fewer];
        if (searchWith(i, a + b, fewer)
            || searchWith(i, a * b, fewer)
            || searchWith(i, a - b, fewer)
            || searchWith(i, b - a, fewer)
            || (b != 0 && searchWith(i, a / b, fewer))
            || (a != 0 && searchWith(i, b / a, fewer))) {
          return true;
        }
        values[i] = a;
        values[j] = b;
      }
    }
    return false;
  }

  private boolean searchWith(int index, double merged, int count) {
    values[index] = merged;
    return search(count);
  }

  private static boolean hits(double value) {
    return Math.abs(value - 24) < TOLERANCE;
  }
}
