package dev.cardinal.js;

import dev.cardinal.operations.Catalogue;
import dev.cardinal.operations.arithmetic.Daily;
import dev.cardinal.operations.arithmetic.DealPuzzle;
import dev.cardinal.operations.arithmetic.FindReach;
import dev.cardinal.operations.arithmetic.GiveHint;
import dev.cardinal.operations.arithmetic.Rate;
import dev.cardinal.operations.arithmetic.ScoreAnswer;
import dev.cardinal.operations.arithmetic.ShowPosition;
import dev.cardinal.operations.arithmetic.Solve;
import dev.cardinal.operations.pairs.PairsAdvise;
import dev.cardinal.operations.pairs.PairsDeal;
import dev.cardinal.operations.pairs.PairsMove;
import dev.cardinal.operations.pairs.PairsSolve;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * {@link Exports} with just the operations that the page asks for, which shortens a first visit.
 */
public final class PageExports {
  private static final Answers ANSWERS =
      new Answers(
          new Catalogue(
              List.of(
                  new Solve(),
                  new Rate(),
                  new GiveHint(),
                  new FindReach(),
                  new DealPuzzle(),
                  new Daily(),
                  new ShowPosition(),
                  new ScoreAnswer(),
                  new PairsSolve(),
                  new PairsAdvise(),
                  new PairsDeal(),
                  new PairsMove(),
                  Answers.worksheets(ScriptValues::composed))));

  private PageExports() {}

  /** As {@link Exports#answer}. */
  @JSExport
  public static JSObject answer(JSObject request) {
    return ANSWERS.inScript(request);
  }

  /** As {@link Exports#operations}. */
  @JSExport
  public static String operations() {
    return ANSWERS.names();
  }
}
