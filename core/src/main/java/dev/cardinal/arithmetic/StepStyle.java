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
    return sum(step) + " = " + step.result().toString().replace('-', minus);
  }

  /** The step without its result. */
  public String sum(Step step) {
    char symbol = step.operator().symbol();
    char sign = signs.charAt(PLAIN.signs.indexOf(symbol));
    return operand(step.left(), symbol, false)
        + " "
        + sign
        + " "
        + operand(step.right(), symbol, true);
  }

  private String operand(Rational value, char symbol, boolean second) {
    String number = value.toString().replace('-', minus);
    return bracketing.applies(value, symbol, second) ? "(" + number + ")" : number;
  }
}
