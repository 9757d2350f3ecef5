package dev.phaxkit.junit.source;

import dev.phaxkit.junit.source.Token.Kind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds Jupiter's test methods, and JUnit Pioneer's {@code @ExpectedToFail}. */
final class JavaOutline extends Outline {
  private static final String MARK = "ExpectedToFail";

  private final Map<Integer, String> classesByBrace = new HashMap<>();
  private final Map<Integer, DeclaredTest> testsByName = new HashMap<>();
  private final BitSet markImport = new BitSet();
  private String packagePrefix = "";

  JavaOutline(List<Token> code) {
    super(code);
  }

  @Override
  void find() {
    String className = "";
    for (int i = 0; i < code.size(); i++) {
      if (is(i, "@")) {
        readAnnotation(i);
      } else if (is(i, "class") && !is(i - 1, ".")) {
        className = text(i + 1);
      } else if (is(i, "{")) {
        classesByBrace.put(i, className);
        className = "";
      } else if (is(i, "package")) {
        packagePrefix = dotted(i + 1, endOfName(i + 1)) + ".";
      } else if (is(i, "import", "org", ".", "junitpioneer", ".", "jupiter", ".")
          && isAny(i + 7, MARK, "*")) {
        optional.set(i, i + 9);
        markImport.set(i, i + 9, is(i + 7, MARK));
      }
    }
  }

  @Override
  BitSet importOfTheMark() {
    return markImport;
  }

  @Override
  String packagePrefix() {
    return packagePrefix;
  }

  private void readAnnotation(int at) {
    int nameEnd = endOfName(at + 1);
    String annotation = text(nameEnd - 1);
    int end = afterArguments(nameEnd);
    boolean isMark = annotation.equals(MARK);
    boolean isTest =
        (annotation.endsWith("Test") && !isAny(nameEnd - 1, "BeforeTest", "AfterTest"))
            || isAny(nameEnd - 1, "TestFactory", "TestTemplate");
    int method = isMark || isTest ? methodAfter(end) : -1;
    if (method < 0) {
      return;
    }
    DeclaredTest test = testsByName.get(method);
    if (test == null) {
      String owner = classesByBrace.getOrDefault(enclosing(method), "");
      test =
          new DeclaredTest(
              text(method),
              owner,
              code.get(method).line(),
              method,
              false,
              titleOf(method),
              hasCases(method));
      testsByName.put(method, test);
      tests.add(test);
    }
    if (isMark) {
      marks.add(new Mark(at, end, code.get(at).line(), test.name(), List.of(test)));
    }
  }

  private boolean hasCases(int method) {
    return headOf(method)
        .anyMatch(
            i ->
                isAny(
                    i,
                    "ParameterizedTest",
                    "RepeatedTest",
                    "TestFactory",
                    "TestTemplate",
                    "CartesianTest"));
  }

  private String titleOf(int method) {
    return headOf(method)
        .filter(i -> isKind(i, Kind.STRING))
        .filter(
            i ->
                hasCases(method)
                    ? is(i - 2, "name", "=") && text(enclosing(i) - 1).endsWith("Test")
                    : is(i - 2, "DisplayName", "("))
        .mapToObj(this::unquoted)
        .findFirst()
        .orElse("");
  }

  /** Return the indexes of a method's annotations and modifiers. */
  private IntStream headOf(int method) {
    int start = method;
    while (start > 0 && !isAny(start - 1, ";", "{", "}")) {
      start = is(start - 1, ")") ? partner(start - 1) : start - 1;
    }
    return IntStream.range(start, method);
  }

  /**
   * Return the index of the name of the method that an annotation is on, or -1 if it is on none.
   */
  private int methodAfter(int annotationEnd) {
    int next = annotationEnd;
    while (next < code.size() && !isAny(next, "{", ";", "=")) {
      if (is(next + 1, "(") && isKind(next, Kind.WORD)) {
        return next;
      }
      next = is(next, "@") ? afterArguments(endOfName(next + 1)) : next + 1;
    }
    return -1;
  }

  private int endOfName(int start) {
    int end = start + 1;
    while (is(end, ".") && isKind(end + 1, Kind.WORD)) {
      end += 2;
    }
    return end;
  }

  private String dotted(int from, int to) {
    StringBuilder name = new StringBuilder();
    for (int i = from; i < to; i++) {
      name.append(text(i));
    }
    return name.toString();
  }
}
