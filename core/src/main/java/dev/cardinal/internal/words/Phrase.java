package dev.cardinal.internal.words;

/** The parts that other messages are built with, and what has no subject of its own. */
public enum Phrase implements Wording {
  // Parts of other phrases
  COMMA(", ", "、", ", "),
  AND("<0> and <1>", "<0> 和 <1>", "<0>, <1>"),
  AND_MORE("<0> and more", "<0> 等", "<0> 등"),
  IN_STEP("step <0>: <1>"),

  // Reading an answer
  BLANK("there is no expression; write one such as 8 / (3 - 8 / 3)"),
  ANSWER_TOO_LONG("the answer is too long; use at most <0> characters"),
  RESPONSE_TOO_LONG("the response is too long; use at most <0> characters"),
  TOO_DEEP("the brackets are <0> deep; use at most <1>"),
  TOO_TALL("the expression chains too many operations; use at most <0>"),
  MISSING_AFTER("a number is missing after <0>"),
  MISSING_BEFORE("a number is missing before <0>"),
  NEEDS_BRACES("<0> needs two parts in braces, as in \\frac{8}{3}"),
  NEVER_CLOSED("<0> is never closed; add its closing bracket"),
  CLOSED_BY("<0> is closed by <1>; use brackets of one kind"),
  NEVER_OPENED("<0> closes no bracket; remove it or add its opening bracket"),
  SUM_OR_PRODUCT("<0> before a fraction could be a sum or a product; write the operator"),
  ONE_NUMBER_OR_TWO(
      "<0> and <1> could be one number or two; join them, or write the operator that is missing"),
  CHANGES_ANSWER("<0> changes what the answer says; use only numbers, + - * / and brackets"),
  NOT_ARITHMETIC("<0> is not arithmetic; use only numbers, + - * / and brackets"),
  NO_RESULT("<0> states no result; give one expression, or steps such as 8 - 4 = 4"),
  CANNOT_READ("cannot read <0>: <1>"),
  SEVERAL_PARTS("it has several parts; give one expression"),
  NOT_WHOLE("<0> is not a card; use whole numbers"),

  // Verdicts
  NO_POWER("<0> is a power, which is not allowed; use only <1>"),
  NO_FLOOR_DIVISION("<0> is a division that rounds down, which is not allowed; use only <1>"),
  NO_REMAINDER("<0> is a remainder or percentage, which is not allowed; use only <1>"),
  NO_FACTORIAL("<0> is a factorial, which is not allowed; use only <1>"),
  NO_ROOT("<0> is a root, which is not allowed; use only <1>"),
  NO_HIGHER_ROOT("<0> is a root other than the square root, which is not allowed"),
  NO_DOUBLE_FACTORIAL(
      "\"!!\" could be a double factorial or two factorials; write the latter as (3!)!"),
  EXCLAMATION(
      "<0> is a factorial, which is not allowed; if it is an exclamation mark, leave it out"),
  NO_OPERATOR("<0> is not allowed by these rules; use only <1>"),
  NO_SIGN("<0> as a sign is not allowed by these rules; put it between two numbers"),
  DIVIDED_BY_ZERO("<0> is divided by 0, which has no value"),
  FORBIDDEN_STEP("<1> makes <2>; every step must make a whole number from <0>"),
  FORBIDDEN_SIGN("a minus sign makes <1>; every step must make a whole number from <0>"),
  NO_VALUE(
      "<0> is irrational, undefined or too large; a step must make a fraction, with parts below 10^18"),
  NO_ROOT_VALUE("<0> is no fraction; a root must come out exactly"),
  NO_FACTORIAL_VALUE("<0> has no value here; take the factorial of a whole number from 0 to 19"),
  NEGATIVE_BASE("<0> has no value here; a negative base needs a whole exponent"),
  LEADING_ZERO("<0> starts with a 0, which a joined number may not"),
  DIGITS_MISSING(
      "<0> needs a card for each digit, a 0 before the point included; the cards left are <1>"),
  PAST_LIMIT("with a power or a factorial, every numerator and denominator must stay below 10^18"),
  OUT_OF_ORDER("<0> breaks the order; use <1> from left to right"),
  CARD_NEEDS_BRACKETS(
      "<0> has another value where it names a card; put each fraction or negative card in brackets"),
  USED_UP("<0> is already used up; each card and each result counts once"),
  USED_TOO_OFTEN("<0> is used too often; it was dealt <1|once|twice|# times>"),
  NOT_DEALT("<0> was not dealt; the <1|card is|cards are> <1>"),
  NOT_MADE("<0> is neither a card nor an earlier result; the <1|card is|cards are> <1>"),
  CARDS_UNUSED("<0> <0|is|are> not used"),
  RESULTS_UNUSED(
      "the <0|result|results> <0> <0|is|are> not used; every card must count towards the last step"),
  FALSE_EQUATION("<0> is false; it makes <1>, not <2>"),
  EQUALS_MISUSED(
      "\"=\" is misused in <0>: <1> is not <2>; end each step at its result, and start the next after a comma"),
  MAKES("that makes <0>", "结果是 <0>", "계산하면 <0이> 됩니다"),
  MISSES("that makes <0>, not <1>"),
  NONE_INDEED("there is indeed no solution"),
  SOLVABLE("there is a solution"),
  SOLVABLE_BY("there is a solution: <0>"),
  UNDECIDED("the search could not tell if there is a solution; allow more time"),
  NO_EXPRESSION("there is no expression for <0> outside the thinking"),
  NO_MARK("there is no <0> outside the thinking"),

  // Moves
  LEGAL("that is allowed"),
  NO_PIECE("there is no <0>; you have <1>"),
  NO_OTHER_PIECE("there is no other <0>; you have <1>"),
  ONLY_A_NUMBER("<0> is only a number; join two with an operator"),
  NOT_NEIGHBOURS("in fixed order, a move joins a piece to the next one on its right"),
  NO_MOVE("that is no move; give it as the answer"),
  CANNOT_BUILD("<0> cannot be built: <1>"),

  // Hints
  LOOK("Look at what you have."),
  NO_STEP_NEEDED("No step is needed."),
  MADE("You have made <0>."),
  SIGN_WRONG("Only a sign is wrong."),
  USE_MINUS("Use a unary minus."),
  PUT_MINUS("Put a minus before <0>."),
  ONLY_WRITE("Digits can be written as one number."),
  WRITE("Write <0>."),
  ONE_STEP("One step is enough."),
  TRY(
      "Try <0|an addition|a subtraction|a multiplication|a division|a power|a square root|a factorial>."),
  TRY_FRACTION("Try going through a fraction."),
  LAST_STEP(
      "The last step can be <0|an addition|a subtraction|a multiplication|a division|a power|a square root|a factorial>."),
  AIM_FOR("Aim for <0>, and start with <1>."),
  NEXT("Next: <0> = <1>."),

  // Hands
  NO_CARDS("a hand of <0> cards cannot be played; give 1 to <1> cards, such as 3 3 8 8"),
  TOO_MANY_CARDS("a hand of <0> cards is too large; give at most <1>"),
  NEGATIVE_CARD("the card <0> is negative; cards are whole numbers from 0"),
  CARD_TOO_LARGE("the card <0> is too large; use cards up to <1>"),
  PARTS_TOO_LARGE("<0> is too large or too fine; keep its numerator and denominator within <1>"),
  NO_TARGET("the <0> rules have no default target; give a target, such as 24"),
  TARGET_TOO_LARGE("the target <0> is too far from 0; use one from -10^15 to 10^15"),
  NOT_A_CARD(
      "<0> is not a card; use a number such as 8, -6, 2/3 or 0.5, or one of A T J Q K, with spaces between cards"),
  VALUE_OR_CARDS("<0> is not a card; for the cards <1>, put spaces between them"),
  OVER_ZERO("<0> divides by 0, so it has no value; write a fraction such as 2/3"),
  NOT_A_NUMBER("<0> is not a number; write one such as 24, -6, 2/3 or 0.5"),
  NOT_A_TARGET("<0> is not a target; end the hand with one number, as in 3 3 8 8 = 24"),
  THOUSANDS_OR_DECIMAL("<0> may have a thousands mark or a decimal point; write <1> or <2>"),
  MIXED_OR_CARDS("<0> may be one card or two; write <1> or <2>"),
  TWO_TARGETS("the hand gives the target <0>, but target is <1>; leave one out"),
  CARD_OR_TARGET_FIRST(
      "<0> may be one card and its target, or a target and its hand; write [<1>] = <2> or <2> = <1>"),
  TARGET_OR_CARD("<0> may end with a target or with a card; write <1> = <2> or <1> <2>"),
  LIST_NUMBER_OR_CARD(
      "<0> may start with a list number, a target or a card; write the cards as <1> or <2> <1>"),
  CARDS_OR_TARGET(
      "<0> may be two cards, or a hand and its target; write <1> or <2> = <3><4|, or set target_last|>"),
  CARD_OR_CARDS("<0> may be one card or the cards <1>; write <2> or <1>"),
  TWO_CARDS_OR_MORE("<0> may be two cards or the cards <1>; write <2> or <1>"),
  THOUSANDS_OR_CARDS("<0> may be one number or the cards <1>; write <2> or <1>"),
  DECIMAL_OR_CARDS("<0> may be a decimal or the cards <1>; write <2> or <1>"),

  // The n+1 game
  DECK_EMPTY("the deck is empty in round <0>, so the game is over; stop after round <1>"),
  KEPT_TOO_MANY("<2> cards are kept, but only two were drawn; keep <0>, <1>, both or neither"),
  KEPT_UNDRAWN("the card <2> was not drawn in this round; keep <0>, <1>, both or neither"),
  KEPT_TWICE("the card <2> is kept twice; keep <0>, <1>, both or neither"),
  NO_COIN("keeping <0> costs <0|1 coin|# coins>, but none is left; keep no card"),
  ONE_COIN("keeping <0> costs 2 coins, but only 1 is left; keep one card at most"),
  PLAYED_NO_PAIR("<1|1 card is|# cards are> played; play two cards from the hand that sum to <0>"),
  PLAYED_NO_CARD(
      "there is no card <1> in a deck of <2>; play two cards from the hand that sum to <0>"),
  PLAYED_GONE(
      "the card <1> was already played or discarded; play two cards from the hand that sum to <0>"),
  PLAYED_UNKEPT(
      "the card <1> was drawn but not kept; play two cards from the hand that sum to <0>"),
  PLAYED_UNDRAWN(
      "the card <1> has not been drawn yet; play two cards from the hand that sum to <0>"),
  PLAYED_TWICE("the card <1> is played twice; play two cards from the hand that sum to <0>"),
  WRONG_SUM("<1> and <2> sum to <3>; play two cards from the hand that sum to <0>"),
  DECK_MISSING(
      "the deck is empty; give the cards 1 to n in any order, with n a multiple of 6, such as 1 2 5 6 3 4"),
  DECK_TOO_LARGE("a deck of <0> cards is too large; give at most <1>"),
  DECK_CARDS("<0>, and <1>; give each of 1 to <2> exactly once"),
  DECK_SIZE(
      "the deck has <0|1 card|# cards>, which is not a multiple of 6<1>; give each of <2> exactly once"),
  DECK_RANGE("1 to <0>"),
  DECK_RANGES("1 to <0> or 1 to <1>"),
  DECK_CLUE("for a deck of <0>, <1>"),
  CARD_REPEATED("the card <0> is repeated at positions <1> and <2>"),
  CARD_FOREIGN("the card <0> does not belong in a deck of <1>"),
  CARDS_MISSING("<0> <1|is|are> missing"),
  MANY_MISSING("<0> and <1> more are missing"),
  BRACKETED(" (<0>)");

  private final Templates templates;

  Phrase(String en) {
    this(en, en, en);
  }

  Phrase(String en, String zh, String ko) {
    templates = new Templates(en, zh, ko);
  }

  @Override
  public Templates templates() {
    return templates;
  }
}
