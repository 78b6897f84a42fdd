package dev.cardinal.js;

import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Shape;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What the compiled module exports. */
public final class Exports {
  private static final Answers ANSWERS = new Answers(Exports::composed);

  private Exports() {}

  /** The reply to a request such as {@code {op: "solve", cards: [3, 3, 8, 8]}}, or its error. */
  @JSExport
  public static JSObject answer(JSObject request) {
    return ScriptValues.fromTree(ANSWERS.to(() -> ScriptValues.toFields(request)));
  }

  /** The names of the operations, with spaces between. */
  @JSExport
  public static String operations() {
    return String.join(" ", Shape.each(ANSWERS.catalogue.all(), Operation::name));
  }

  private static String composed(String text) {
    return normalize(text);
  }

  @JSBody(params = "text", script = "return text.normalize('NFC');")
  private static native String normalize(String text);
}
