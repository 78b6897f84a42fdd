package dev.cardinal.arithmetic;

/** A way to write a {@link Step}: its signs, and which operands get brackets. Immutable. */
public final class StepStyle {
  /** ASCII with no brackets, as in {@code 8 / 1/3 = 24}. */
  public static final StepStyle PLAIN = new StepStyle("+-*/", '-', (value, sign, second) -> false);

  /** ASCII with brackets on a fraction in a division, as in {@code 8 / (1/3) = 24}. */
  public static final StepStyle WORKING =
      new StepStyle("+-*/", '-', (value, sign, second) -> sign == '/' && value.contains("/"));

  /** For a sentence, with brackets on a negative second operand, as in {@code 8 × (-3) = -24}. */
  public static final StepStyle PROSE =
      new StepStyle("+−×÷", '-', (value, sign, second) -> second && value.startsWith("-"));

  /** As a school book, with brackets on each fraction or negative: {@code (−8) ÷ (1/3) = −24}. */
  public static final StepStyle BOOK =
      new StepStyle("+−×÷", '−', (value, sign, second) -> !isBare(value));

  private interface Bracketing {
    boolean applies(String value, char symbol, boolean second);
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
    String left = work.written().get(0);
    String right = work.written().get(work.written().size() - 1);
    char symbol = work.op().charAt(0);
    String sum =
        switch (work.op()) {
          case "sqrt" -> signs.equals(PLAIN.signs) ? "sqrt(" + left + ")" : "√" + atom(left);
          case "!" -> atom(left) + "!";
          case "^" -> atom(left) + "^" + atom(right);
          default ->
              operand(left, symbol, false)
                  + " "
                  + signs.charAt(PLAIN.signs.indexOf(symbol))
                  + " "
                  + operand(right, symbol, true);
        };
    return sum.replace('-', minus);
  }

  private static boolean isBare(String number) {
    return !number.startsWith("-") && !number.contains("/");
  }

  private static String atom(String number) {
    return isBare(number) ? number : "(" + number + ")";
  }

  private String operand(String number, char symbol, boolean second) {
    return bracketing.applies(number, symbol, second) ? "(" + number + ")" : number;
  }
}
