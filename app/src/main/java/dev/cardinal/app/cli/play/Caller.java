package dev.cardinal.app.cli.play;

import dev.cardinal.app.operations.Operations;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.operations.schema.Field;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls operations, giving each those of the settings that it has fields for. */
record Caller(Map<String, Object> settings, Budget ceiling) {
  Caller with(Map<String, ?> more) {
    Map<String, Object> all = new HashMap<>(settings);
    all.putAll(more);
    return new Caller(all, ceiling);
  }

  Fields call(String op) {
    Operation<?, ?> operation = Operations.named(op);
    return new Fields(operation.call(request(operation), ceiling).body());
  }

  Fields call(String op, Map<String, ?> more) {
    return with(more).call(op);
  }

  /** The settings as that operation reads them. */
  Fields decoded(String op) {
    Operation<?, ?> operation = Operations.named(op);
    return operation.decode(request(operation)).fields();
  }

  private Map<String, Object> request(Operation<?, ?> operation) {
    Map<String, Object> request = new HashMap<>(settings);
    List<String> known = operation.request().stream().map(Field::name).toList();
    request.keySet().retainAll(known);
    return request;
  }
}
