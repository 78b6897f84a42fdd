package dev.cardinal.arithmetic;

/** A way to write a {@link Step}: its signs, and which operands get brackets. Immutable. */
public final class StepStyle {
  /** ASCII with no brackets, as in {@code 8 / 1/3 = 24}. */
  public static final StepStyle PLAIN = new StepStyle("+-*/", '-', (value, sign, second) -> false);

  /** ASCII with brackets on a fraction in a division, as in {@code 8 / (1/3) = 24}. */
  public static final StepStyle WORKING =
      new StepStyle("+-*/", '-', (value, sign, second) -> sign == '/' && !value.isInteger());

  /** For a sentence, with brackets on a negative second operand, as in {@code 8 × (-3) = -24}. */
  public static final StepStyle PROSE =
      new StepStyle("+−×÷", '-', (value, sign, second) -> second && value.signum() < 0);

  /** As a school book, with brackets on each fraction or negative: {@code (−8) ÷ (1/3) = −24}. */
  public static final StepStyle BOOK =
      new StepStyle("+−×÷", '−', (value, sign, second) -> !Rules.Steps.WHOLE.allows(value));

  private interface Bracketing {
    boolean applies(Rational value, char symbol, boolean second);
  }

  private final String signs;
  private final char minus;
  private final Bracketing bracketing;

  private StepStyle(String signs, char minus, Bracketing bracketing) {
    this.signs = signs;
    this.minus = minus;
    this.bracketing = bracketing;
  }

  /** The step with its result. */
  public String line(Step step) {
    return line(Work.of(step));
  }

  /** The line of working with its result. */
  public String line(Work work) {
    return sum(work) + " = " + work.result().toString().replace('-', minus);
  }

  /** The line of working without its result. */
  public String sum(Work work) {
    Rational left = work.operands().get(0);
    Rational right = work.operands().get(work.operands().size() - 1);
    char symbol = work.op().charAt(0);
    return switch (work.op()) {
      case "sqrt" -> signs.equals(PLAIN.signs) ? "sqrt(" + left + ")" : "√" + atom(left);
      case "!" -> left + "!";
      case "^" -> atom(left) + "^" + atom(right);
      default ->
          operand(left, symbol, false)
              + " "
              + signs.charAt(PLAIN.signs.indexOf(symbol))
              + " "
              + operand(right, symbol, true);
    };
  }

  private String atom(Rational value) {
    String number = value.toString().replace('-', minus);
    return Rules.Steps.WHOLE.allows(value) ? number : "(" + number + ")";
  }

  private String operand(Rational value, char symbol, boolean second) {
    String number = value.toString().replace('-', minus);
    return bracketing.applies(value, symbol, second) ? "(" + number + ")" : number;
  }
}
