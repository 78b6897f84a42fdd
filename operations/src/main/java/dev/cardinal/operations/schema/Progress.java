package dev.cardinal.operations.schema;

/** Hears how far a long job has come, on the thread that asked for it. */
public interface Progress {
  /** For jobs that nobody watches. */
  Progress UNWATCHED =
      new Progress() {
        @Override
        public void begin(String units, long total) {}

        @Override
        public void advance() {}
      };

  /**
   * The job has this many units, such as hands; a negative total is unknown. A better guess may
   * follow.
   */
  void begin(String units, long total);

  /** One more unit is done. */
  void advance();
}
