package dev.cardinal.internal.engine.interval;

import dev.cardinal.internal.platform.Clock;

/** Takes the ways that a {@link Strip} finds, maybe many to one value. */
interface ValueSink {
  void offer(long value, long cost, long origin, Clock clock);
}
