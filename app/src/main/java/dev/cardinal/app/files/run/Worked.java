package dev.cardinal.app.files.run;

import dev.cardinal.app.files.Row;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.error.CardinalException;
import dev.cardinal.operations.schema.Fields;
import dev.cardinal.operations.schema.Outcome;
import dev.cardinal.operations.schema.Reply;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A row, with what came of it. */
public final class Worked {
  private final Row row;
  private final Map<String, String> sources;
  private final Fields request;
  private final Map<String, Object> reply;
  private final @Nullable Outcome outcome;
  private final @Nullable CardinalException fault;

  Worked(Row row, Map<String, String> sources, Fields request, Reply<?> reply) {
    this.row = row;
    this.sources = sources;
    this.request = request;
    this.reply = reply.body();
    this.outcome = reply.outcome();
    this.fault = null;
  }

  Worked(Row row, CardinalException fault) {
    Map<String, Object> error = new LinkedHashMap<>();
    error.put("code", fault.code().id());
    error.put("line", row.line());
    error.put("message", row.place() + ": " + fault.getMessage());
    this.row = row;
    this.sources = Map.of();
    this.request = new Fields(Map.of());
    this.reply = Map.of("error", error);
    this.outcome = null;
    this.fault = fault;
  }

  Row row() {
    return row;
  }

  Map<String, String> sources() {
    return sources;
  }

  /** A sentence on how the row's hand was read, if that was in an unusual way. */
  Optional<String> reading() {
    return request.reading();
  }

  /** The row's line, after its file if the input is a set of files. */
  public String place() {
    return row.place();
  }

  /** The row's file, if the input is a set of files. */
  public @Nullable String file() {
    return row.file();
  }

  /** The row as it was read. */
  public Map<String, @Nullable Object> values() {
    return row.values();
  }

  /** The puzzle of a row that has one, and no fault. */
  public Puzzle puzzle() {
    return request.puzzle();
  }

  /** The fields that are added to the row: the reply, or an {@code error}. */
  public Map<String, Object> reply() {
    return reply;
  }

  /** What the reply amounts to, or null for a bad row. */
  public @Nullable Outcome outcome() {
    return outcome;
  }

  /** Why the row is bad, if it is. */
  public @Nullable CardinalException fault() {
    return fault;
  }
}
