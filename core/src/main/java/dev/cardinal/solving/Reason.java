package dev.cardinal.solving;

import dev.cardinal.internal.platform.Stopped;
import java.util.Locale;

/** Why a search stopped early. */
public enum Reason {
  /** It reached its time limit. */
  TIME,
  /** Its memory account ran short. */
  MEMORY,
  /** It was cancelled, or its thread was interrupted. */
  INTERRUPTED;

  static Reason of(Stopped stopped) {
    return valueOf(stopped.limit().name());
  }

  /** The name used in JSON. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
