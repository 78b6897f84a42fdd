package dev.cardinal.internal.engine.forward;

import dev.cardinal.arithmetic.Rational;
import dev.cardinal.internal.model.Op;
import dev.cardinal.internal.model.Tree;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The plainest solution of each kind, up to a limit. Under extras, a kind is a last operation on
 * two operands: a sum or difference, a product or quotient, or a power, with the sizes of its
 * operands and result. The operands do not count where a product is 0, or a power 0, 1 or −1.
 */
public final class Kinds {
  private static final int BYTES_PER_SOLUTION = 1000;

  private record Listed(Tree solution, int cost) {}

  private final int limit;
  private final Map<List<Object>, Listed> listed = new LinkedHashMap<>();
  private boolean overflowed;

  /** A list that starts with this solution. */
  public Kinds(Tree plainest, int limit) {
    this.limit = limit;
    Tree top = plainest;
    while (top.op() != null && top.op().isUnary()) {
      top = top.left();
    }
    Op op = top.op();
    listed.put(
        op == null
            ? List.of(top.value().abs())
            : kind(top.left().value(), op, top.right().value(), top.value()),
        new Listed(plainest, -1));
  }

  /** What has been found so far, the plainest first. */
  public List<Tree> solutions() {
    return listed.values().stream()
        .sorted(Comparator.comparingInt(Listed::cost))
        .map(Listed::solution)
        .toList();
  }

  boolean isOverflowed() {
    return overflowed;
  }

  /** Lists a plan unless its kind has one as plain, and says whether the limit has been passed. */
  boolean add(Plan plan, Rational target, Backward search) {
    Fractions numbers = search.game.result;
    Rational result = numbers.value(plan.goal().n, plan.goal().d);
    List<Rational> operands =
        plan.operands().stream().map(operand -> numbers.value(operand.n(), operand.d())).toList();
    Op op = plan.op();
    List<Object> kind =
        op == null ? List.of(result.abs()) : kind(operands.get(0), op, operands.get(1), result);
    Listed before = listed.get(kind);
    overflowed |= before == null && listed.size() >= limit;
    if (!overflowed && (before == null || plan.cost() < before.cost)) {
      search.game.ledger.charge(before == null ? BYTES_PER_SOLUTION : 0);
      listed.put(kind, new Listed(Spelling.of(plan, target, search), plan.cost()));
    }
    return overflowed;
  }

  private static List<Object> kind(Rational left, Op op, Rational right, Rational result) {
    Op family = op == Op.SUBTRACT ? Op.ADD : op == Op.DIVIDE ? Op.MULTIPLY : op;
    Rational size = result.abs();
    if ((family != Op.ADD && size.signum() == 0) || (op == Op.POWER && size.equals(Rational.ONE))) {
      return List.of(family, size);
    }
    return op == Op.POWER || left.abs().compareTo(right.abs()) <= 0
        ? List.of(family, size, left.abs(), right.abs())
        : List.of(family, size, right.abs(), left.abs());
  }
}
