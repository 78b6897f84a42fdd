package dev.cardinal.internal.platform;

/** Unwinds a search whose budget has run out. It never reaches a user. */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What ran out. */
  public enum Limit {
    TIME,
    MEMORY,
    INTERRUPTED
  }

  private final Limit limit;

  public Stopped(Limit limit) {
    super(limit.name(), null, false, false);
    this.limit = limit;
  }

  public Limit limit() {
    return limit;
  }
}
