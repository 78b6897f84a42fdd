package dev.cardinal.js;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.operations.Catalogue;
import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Reply;
import dev.cardinal.operations.schema.Shape;
import dev.cardinal.operations.sheets.MakeWorksheet;
import java.time.Duration;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Answers requests. It runs on a JVM too, which the tests compare with. */
final class Answers {
  private static final Budget CEILING = Budget.standard().withTimeout(Duration.ZERO);

  final Catalogue catalogue;

  /** Every operation, given the host's way to put text into Unicode's composed form. */
  Answers(UnaryOperator<String> compose) {
    this(new Catalogue(worksheets(compose)));
  }

  Answers(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  static MakeWorksheet worksheets(UnaryOperator<String> compose) {
    return new MakeWorksheet(() -> new Drawing(compose));
  }

  JSObject inScript(JSObject request) {
    return ScriptValues.fromTree(to(() -> ScriptValues.toFields(request)));
  }

  /** The names of the operations, with spaces between. */
  String names() {
    return String.join(" ", Shape.each(catalogue.all(), Operation::name));
  }

  /** A reply, in which a worksheet has a {@link Drawing} in place of its PDF. */
  Map<String, ?> to(Supplier<Map<String, @Nullable Object>> request) {
    try {
      Map<String, @Nullable Object> fields = request.get();
      Map<String, Object> reply =
          new LinkedHashMap<>(catalogue.named(fields.remove("op")).call(fields, CEILING).body());
      if (reply.remove("pdf") instanceof String printed) {
        reply.put("drawing", new String(Base64.getDecoder().decode(printed), UTF_8));
      }
      return reply;
    } catch (RuntimeException fault) {
      return Reply.failure(Reply.explain(fault));
    }
  }
}
