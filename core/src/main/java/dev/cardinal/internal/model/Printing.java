package dev.cardinal.internal.model;

import dev.cardinal.arithmetic.Rules;
import java.util.Objects;

/** Writes a tree in ASCII, with the brackets that its shape needs to be read back. */
final class Printing {
  private Printing() {}

  static String of(Tree tree) {
    Op op = tree.op();
    if (op == null) {
      String numeral = tree.numeral();
      return numeral != null
          ? numeral
          : bracketed(tree.value().toString(), !Rules.Steps.WHOLE.allows(tree.value()));
    }
    Tree left = tree.left();
    Tree right = tree.right();
    return switch (op) {
      case NEGATE -> "-" + atom(left);
      case ROOT -> "sqrt(" + of(left) + ")";
      case FACTORIAL -> atom(left) + "!";
      case POWER -> atom(left) + "^" + atom(right);
      default -> {
        boolean tight = !Objects.requireNonNull(op.operator).isAdditive();
        yield bracketed(of(left), tight && isSum(left))
            + (" " + op.symbol() + " ")
            + bracketed(of(right), isSum(right) || (tight && right.operator() != null));
      }
    };
  }

  private static boolean isSum(Tree tree) {
    return tree.op() == Op.ADD || tree.op() == Op.SUBTRACT;
  }

  private static String atom(Tree tree) {
    return bracketed(of(tree), tree.op() != null);
  }

  private static String bracketed(String text, boolean needed) {
    return needed ? "(" + text + ")" : text;
  }
}
