package dev.cardinal.internal.model;

import dev.cardinal.arithmetic.Expression;
import dev.cardinal.arithmetic.Operator;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Term;
import dev.cardinal.arithmetic.Work;
import dev.cardinal.error.CardinalException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A solution or a part of one: a leaf with any value, or an {@link Op} on one or two trees. The
 * exported {@link Expression} is its view. Immutable, and equal only to itself.
 */
public final class Tree implements Term {
  private static final Tree[] SMALL_CARDS = new Tree[128];

  static {
    for (int card = 0; card < SMALL_CARDS.length; card++) {
      SMALL_CARDS[card] = leaf(Rational.of(card));
    }
  }

  private final @Nullable Op op;
  private final @Nullable Tree left;
  private final @Nullable Tree right;

  /** Worked out on first use. Threads that race work out the same. */
  private @Nullable Rational value;

  private @Nullable String numeral;

  private Tree(
      @Nullable Op op, @Nullable Tree left, @Nullable Tree right, @Nullable Rational value) {
    this.op = op;
    this.left = left;
    this.right = right;
    this.value = value;
  }

  /** A leaf that is written with dealt digits; see {@link Numerals}. */
  public static Tree numeral(String numeral) {
    Tree leaf = leaf(Numerals.value(numeral));
    leaf.numeral = numeral;
    return leaf;
  }

  /** How this leaf is written, or null if it is one bare card. */
  public @Nullable String numeral() {
    return numeral;
  }

  /** The cards that it uses, from left to right. */
  public List<Rational> cards() {
    List<Rational> cards = new ArrayList<>();
    addCards(cards);
    return cards;
  }

  private void addCards(List<Rational> cards) {
    if (op == null) {
      cards.addAll(numeral == null ? List.of(value()) : Numerals.cards(numeral));
      return;
    }
    left().addCards(cards);
    if (!op.isUnary()) {
      right().addCards(cards);
    }
  }

  @Override
  public String symbol() {
    return op == null ? "" : op.symbol();
  }

  @Override
  public List<Term> parts() {
    if (op != null) {
      return op.isUnary() ? List.of(left()) : List.of(left(), right());
    }
    return numeral == null ? List.of() : cards().stream().<Term>map(Tree::leaf).toList();
  }

  @Override
  public List<Work> working() {
    List<Work> lines = new ArrayList<>();
    addWorking(lines);
    return List.copyOf(lines);
  }

  private void addWorking(List<Work> lines) {
    if (op == null) {
      return;
    }
    left().addWorking(lines);
    if (!op.isUnary()) {
      right().addWorking(lines);
    }
    if (op != Op.NEGATE) {
      List<Tree> operands = op.isUnary() ? List.of(left()) : List.of(left(), right());
      lines.add(
          new Work(
              op.symbol(),
              operands.stream().map(Tree::value).toList(),
              value(),
              operands.stream().map(Tree::asOperand).toList()));
    }
  }

  private String asOperand() {
    Tree leaf = op == Op.NEGATE ? left() : this;
    return leaf.numeral == null ? value().toString() : toString();
  }

  /** Whether an {@link Expression} can hold it. */
  public boolean isClassic() {
    if (op == null) {
      return numeral == null && Rules.Steps.WHOLE.allows(value());
    }
    return op == Op.NEGATE
        ? left().isClassic()
        : op.operator != null && left().isClassic() && right().isClassic();
  }

  /** The {@link #view} for an old accessor, which names its successor if it cannot hold this. */
  public Expression view(String successor) {
    if (!isClassic()) {
      throw CardinalException.invalid("an Expression cannot hold " + this + "; use " + successor);
    }
    return view();
  }

  @Override
  public Expression expression() {
    return view("the Term itself");
  }

  @Override
  public String toString() {
    return Printing.of(this);
  }

  /** A leaf that can be told from every other. */
  public static Tree leaf(Rational value) {
    return new Tree(null, null, null, value);
  }

  /** A leaf that may be shared. */
  public static Tree card(long card) {
    return card >= 0 && card < SMALL_CARDS.length
        ? SMALL_CARDS[(int) card]
        : leaf(Rational.of(card));
  }

  public static Tree of(Tree left, Operator operator, Tree right) {
    return new Tree(Op.of(operator), left, right, null);
  }

  /** An operation whose value is not asked for yet. A unary one is given its operand twice. */
  public static Tree unworked(Op op, Tree left, Tree right) {
    return new Tree(op, left, right, null);
  }

  /** An operation, or null if it has no value. A unary one is given its operand twice. */
  public static @Nullable Tree of(Op op, Tree left, Tree right) {
    Rational value = op.apply(left.value(), right.value());
    return value == null ? null : new Tree(op, left, right, value);
  }

  public static Tree of(Expression expression) {
    if (expression instanceof Expression.Binary binary) {
      return of(of(binary.left()), binary.operator(), of(binary.right()));
    }
    return expression instanceof Expression.Negation negation
        ? of(negation.operand()).negated()
        : card(expression.value().longValueExact());
  }

  public Tree negated() {
    return new Tree(Op.NEGATE, this, this, null);
  }

  /** What is done last, or null for a leaf. */
  public @Nullable Op op() {
    return op;
  }

  /** What is done last, if it is one of the four operations. */
  public @Nullable Operator operator() {
    return op == null ? null : op.operator;
  }

  /** The first or only operand. */
  public Tree left() {
    return Objects.requireNonNull(left);
  }

  public Tree right() {
    return Objects.requireNonNull(right);
  }

  @Override
  public Rational value() {
    Rational known = value;
    if (known == null) {
      known =
          Objects.requireNonNull(Objects.requireNonNull(op).apply(left().value(), right().value()));
      value = known;
    }
    return known;
  }

  public int leaves() {
    return op == null ? 1 : left().leaves() + (op.isUnary() ? 0 : right().leaves());
  }

  /** This tree for the API, which knows only whole cards, the four operations and a unary minus. */
  public Expression view() {
    if (op == null) {
      return new Expression.Card(Math.toIntExact(value().longValueExact()));
    }
    return op == Op.NEGATE
        ? new Expression.Negation(left().view())
        : new Expression.Binary(left().view(), Objects.requireNonNull(op.operator), right().view());
  }
}
