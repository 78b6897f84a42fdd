package dev.cardinal.spark;

import dev.cardinal.arithmetic.HandReader;
import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.checking.CheckResult;
import dev.cardinal.checking.Checker;
import dev.cardinal.checking.GradeResult;
import dev.cardinal.error.CardinalException;
import dev.cardinal.solving.Reason;
import dev.cardinal.solving.SolveResult;
import dev.cardinal.solving.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Asks the engine, and lays out what it says as {@link SqlFunction#replyType} declares. */
final class Replies {
  private Replies() {}

  static InternalRow answer(SqlFunction function, List<Argument> arguments) {
    Options options = Options.read(function, arguments);
    OptionalLong target =
        arguments.size() > 1
            ? OptionalLong.of(arguments.get(1).whole("target"))
            : OptionalLong.empty();
    Rules rules = options.rules();
    HandReader.Reading hand = arguments.get(0).hand(new HandReader(rules, target, false));
    Puzzle puzzle =
        Puzzle.of(hand.cards().stream().mapToInt(Integer::intValue).toArray()).withRules(rules);
    if (hand.target().isPresent()) {
      puzzle = puzzle.withTarget(hand.target().getAsLong());
    }
    return switch (function) {
      case SOLVE -> solve(puzzle, options);
      case CHECK -> check(puzzle, arguments.get(2).text());
      case GRADE -> grade(puzzle, arguments.get(2).text(), options);
    };
  }

  /** A reply whose every other field is null. */
  static InternalRow error(StructType type, CardinalException.Code code, String message) {
    InternalRow reply = new GenericInternalRow(type.size());
    reply.update(type.fieldIndex("error"), struct(text(code.id()), text(message)));
    return reply;
  }

  private static InternalRow solve(Puzzle puzzle, Options options) {
    SolveResult result =
        Solver.create().withBudget(options.budget()).solve(puzzle, options.solving());
    return success(
        UnsafeArrayData.fromPrimitiveArray(puzzle.cards()),
        puzzle.target(),
        text(result.status().id()),
        textOrNull(result.reason().map(Reason::id)),
        new GenericArrayData(result.solutions().stream().map(Replies::text).toArray()),
        options.all() ? result.complete() : null,
        result.nearest().map(way -> struct(text(way.value()), text(way))).orElse(null));
  }

  private static InternalRow check(Puzzle puzzle, String answer) {
    CheckResult result = Checker.check(puzzle, answer);
    return success(text(result.verdict().id()), textOrNull(result.value()), text(result.message()));
  }

  private static InternalRow grade(Puzzle puzzle, String response, Options options) {
    GradeResult result = options.grader().grade(puzzle, response);
    return success(
        text(result.verdict().id()),
        textOrNull(result.value()),
        text(result.message()),
        textOrNull(result.answer()));
  }

  /** These fields, and a null {@code error}. */
  private static InternalRow success(@Nullable Object... fields) {
    return new GenericInternalRow(Arrays.copyOf(fields, fields.length + 1));
  }

  private static InternalRow struct(Object... fields) {
    return new GenericInternalRow(fields);
  }

  private static UTF8String text(Object value) {
    return UTF8String.fromString(value.toString());
  }

  private static @Nullable UTF8String textOrNull(Optional<?> value) {
    return value.map(Replies::text).orElse(null);
  }
}
