package dev.cardinal.js;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What the compiled module exports. */
public final class Exports {
  private static final Answers ANSWERS = new Answers(ScriptValues::composed);

  private Exports() {}

  /** The reply to a request such as {@code {op: "solve", cards: [3, 3, 8, 8]}}, or its error. */
  @JSExport
  public static JSObject answer(JSObject request) {
    return ANSWERS.inScript(request);
  }

  /** The names of the operations, with spaces between. */
  @JSExport
  public static String operations() {
    return ANSWERS.names();
  }
}
