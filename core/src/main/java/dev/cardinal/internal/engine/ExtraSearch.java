package dev.cardinal.internal.engine;

import dev.cardinal.internal.engine.forward.ForwardSearch;
import dev.cardinal.internal.engine.forward.Kinds;
import dev.cardinal.internal.model.Problem;
import dev.cardinal.internal.model.Tree;
import dev.cardinal.internal.platform.Clock;
import dev.cardinal.internal.platform.Stopped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Solves a problem with extras. It asks the other engines first, in case none is needed. */
final class ExtraSearch {
  private ExtraSearch() {}

  static Problem withoutExtras(Problem problem) {
    return problem.withRules(problem.rules().withExtras(List.of()));
  }

  static Found solve(Problem problem, int limit, boolean nearest, Clock clock) {
    try (ForwardSearch search = new ForwardSearch(problem, clock)) {
      Tree first = first(problem, search, clock);
      if (first == null) {
        return Dispatcher.unsolvable(() -> nearest ? search.nearest(problem.target()) : null);
      }
      if (limit == Dispatcher.FIRST) {
        return Found.first(first);
      }
      Kinds kinds = new Kinds(first, limit);
      try {
        boolean complete = search.list(problem.target(), kinds);
        return new Found(kinds.solutions(), complete, null, null);
      } catch (Stopped stopped) {
        return new Found(kinds.solutions(), false, null, null);
      }
    }
  }

  static int count(Problem problem, Clock clock) {
    try (ForwardSearch search = new ForwardSearch(problem, clock)) {
      Tree first = first(problem, search, clock);
      if (first == null) {
        return 0;
      }
      Kinds kinds = new Kinds(first, Integer.MAX_VALUE);
      search.list(problem.target(), kinds);
      return kinds.solutions().size();
    }
  }

  /** For a problem that has no solution without an extra. */
  static @Nullable Tree plainest(Problem problem, Clock clock) {
    try (ForwardSearch search = new ForwardSearch(problem, clock)) {
      return search.plainestWithExtras(problem.target());
    }
  }

  private static @Nullable Tree first(Problem problem, ForwardSearch search, Clock clock) {
    if (Engine.INTERVAL.serves(problem)) {
      return Dispatcher.first(problem, clock);
    }
    Problem classic = withoutExtras(problem);
    if (Engine.general(classic) == Engine.PLAIN) {
      return search.plainest(problem.target());
    }
    Tree first = Dispatcher.first(classic, clock);
    return first != null ? first : search.plainestWithExtras(problem.target());
  }
}
