package dev.cardinal.api;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Writes what a caller can see of a class as Java that compiles, and does nothing. */
final class Stubs {
  private static final int SHOWN =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private Stubs() {}

  static String source(Class<?> type) {
    String lines = String.join("\n", declaration(type));
    return "package %s;\n%s\n\n"
        .formatted(
            type.getPackageName(),
            lines.replace('$', '.').replaceAll("java\\.lang\\.(?=[A-Z])", ""));
  }

  static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static List<String> declaration(Class<?> type) {
    List<String> members = new ArrayList<>();
    if (type.isEnum()) {
      Stream.of(type.getEnumConstants()).forEach(one -> members.add(((Enum<?>) one).name() + ","));
      members.add(";");
    } else if (!type.isRecord() && !type.isInterface()) {
      List<String> constructors =
          visible(type.getDeclaredConstructors()).map(Stubs::constructor).sorted().toList();
      // Without one, the compiler would add a public constructor.
      members.addAll(
          constructors.isEmpty()
              ? List.of("private " + type.getSimpleName() + "() {}")
              : constructors);
    }
    visible(type.getDeclaredFields())
        .filter(field -> !field.isEnumConstant())
        .map(Stubs::field)
        .sorted()
        .forEach(members::add);
    visible(type.getDeclaredMethods())
        .filter(method -> !isImplied(method))
        .sorted(Comparator.comparing(Method::getName).thenComparing(Method::toString))
        .forEach(method -> members.add(method(method)));
    Stream.of(type.getDeclaredClasses())
        .filter(nested -> isVisible(nested.getModifiers()))
        .sorted(Comparator.comparing(Class::getName))
        .forEach(nested -> members.addAll(declaration(nested)));

    List<String> lines = new ArrayList<>(List.of(heading(type) + " {"));
    members.forEach(member -> lines.add("  " + member));
    lines.add("}");
    return lines;
  }

  private static <T extends Member> Stream<T> visible(T[] members) {
    return Stream.of(members).filter(one -> isVisible(one.getModifiers()) && !one.isSynthetic());
  }

  private static boolean isImplied(Method method) {
    return method.getDeclaringClass().isEnum()
        && List.of("values", "valueOf").contains(method.getName());
  }

  private static String heading(Class<?> type) {
    String name = type.getSimpleName() + variables(type.getTypeParameters());
    if (type.isInterface()) {
      return (type.isSealed() ? "public sealed interface " : "public interface ")
          + name
          + clause(" extends ", type.getGenericInterfaces())
          + permits(type);
    }
    String interfaces = clause(" implements ", type.getGenericInterfaces());
    if (type.isEnum()) {
      return "public enum " + name + interfaces;
    }
    if (type.isRecord()) {
      return Stream.of(type.getRecordComponents())
          .map(part -> part.getGenericType().getTypeName() + " " + part.getName())
          .collect(joining(", ", "public record " + name + "(", ")" + interfaces));
    }
    Type parent = type.getGenericSuperclass();
    return Modifier.toString(type.getModifiers() & SHOWN)
        + (type.isSealed() ? " sealed class " : " class ")
        + name
        + (parent == Object.class ? "" : clause(" extends ", parent))
        + interfaces
        + permits(type);
  }

  private static String permits(Class<?> type) {
    return type.isSealed() ? clause(" permits ", type.getPermittedSubclasses()) : "";
  }

  private static String field(Field field) {
    Class<?> type = field.getType();
    return "%s %s %s = %s;"
        .formatted(
            Modifier.toString(field.getModifiers() & SHOWN),
            field.getGenericType().getTypeName(),
            field.getName(),
            type == boolean.class ? "false" : type.isPrimitive() ? "0" : "null");
  }

  private static String constructor(Constructor<?> constructor) {
    return signature(constructor, constructor.getDeclaringClass().getSimpleName()) + " {}";
  }

  private static String method(Method method) {
    String signature =
        signature(method, method.getGenericReturnType().getTypeName() + " " + method.getName());
    return Modifier.isAbstract(method.getModifiers())
        ? signature + ";"
        : (method.isDefault() ? "default " : "") + signature + " { throw null; }";
  }

  private static String signature(Executable member, String name) {
    List<String> parameters = new ArrayList<>();
    for (Type type : member.getGenericParameterTypes()) {
      boolean spread = member.isVarArgs() && parameters.size() == member.getParameterCount() - 1;
      String written =
          spread ? type.getTypeName().replaceFirst("\\[]$", "...") : type.getTypeName();
      parameters.add(written + " " + (char) ('a' + parameters.size()));
    }
    return "%s%s %s(%s)%s"
        .formatted(
            Modifier.toString(member.getModifiers() & SHOWN),
            variables(member.getTypeParameters()),
            name,
            String.join(", ", parameters),
            clause(" throws ", member.getGenericExceptionTypes()));
  }

  private static String variables(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(one -> one.getName() + clause(" extends ", one.getBounds()).replace(", ", " & "))
            .collect(joining(", ", " <", ">"));
  }

  private static String clause(String word, Type... types) {
    return types.length == 0
        ? ""
        : Arrays.stream(types).map(Type::getTypeName).collect(joining(", ", word, ""));
  }
}
