package dev.cardinal.api;

import java.util.stream.Stream;

/** Writes a program with a switch, and no default, over all cases of each enum and sealed type. */
final class Switches {
  private Switches() {}

  static String source(Stream<Class<?>> types) {
    StringBuilder program = new StringBuilder("package caller;\nclass Caller {\n");
    types.forEach(type -> append(type, program));
    return program + "}\n";
  }

  private static void append(Class<?> type, StringBuilder program) {
    if (type.isEnum() || type.isSealed()) {
      // On one line, which the compiler quotes in its complaint.
      program.append("int over(%s value) { return switch (value) {".formatted(name(type)));
      cases(type).forEach(label -> program.append(" case " + label + " -> 0;"));
      program.append(" }; }\n");
    }
    Stream.of(type.getDeclaredClasses()).forEach(nested -> append(nested, program));
  }

  private static Stream<String> cases(Class<?> type) {
    return type.isEnum()
        ? Stream.of(type.getEnumConstants()).map(one -> ((Enum<?>) one).name())
        : Stream.of(type.getPermittedSubclasses()).map(one -> name(one) + " one");
  }

  private static String name(Class<?> type) {
    return type.getCanonicalName();
  }
}
