package dev.cardinal.testing;

import dev.cardinal.arithmetic.Budget;
import java.time.Duration;

/** Budgets for tests. */
public final class Budgets {
  /** For every search whose result must not depend on how busy the machine is. */
  public static final Budget UNTIMED = Budget.standard().withTimeout(Duration.ZERO);

  private Budgets() {}
}
