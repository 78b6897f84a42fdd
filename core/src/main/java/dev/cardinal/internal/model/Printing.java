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
      case NEGATE -> "-" + tight(left);
      case ROOT -> "sqrt(" + of(left) + ")";
      case FACTORIAL -> atom(left) + "!";
      case POWER -> tight(left) + "^" + tight(right);
      default -> {
        boolean product = !Objects.requireNonNull(op.operator).isAdditive();
        yield bracketed(of(left), product && isSum(left))
            + (" " + op.symbol() + " ")
            + bracketed(of(right), isSum(right) || (product && right.operator() != null));
      }
    };
  }

  private static boolean isSum(Tree tree) {
    return tree.op() == Op.ADD || tree.op() == Op.SUBTRACT;
  }

  /** A root and a factorial bind tighter than a power or a sign. */
  private static String tight(Tree tree) {
    return tree.op() == Op.ROOT || tree.op() == Op.FACTORIAL ? of(tree) : atom(tree);
  }

  /** Readers differ on {@code sqrt(4)!}, so a root under a factorial has brackets too. */
  private static String atom(Tree tree) {
    return bracketed(of(tree), tree.op() != null);
  }

  private static String bracketed(String text, boolean needed) {
    return needed ? "(" + text + ")" : text;
  }
}
