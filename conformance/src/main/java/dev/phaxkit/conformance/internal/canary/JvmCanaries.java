package dev.phaxkit.conformance.internal.canary;

import java.util.List;
import java.util.Optional;

/** Canaries in Java and Kotlin, where a type error is code that cannot compile. */
final class JvmCanaries implements CanaryLanguage {
  /**
   * The start of a test of the top class: in JUnit 4 and 5, TestNG and kotlin.test, or else in
   * JUnit 3.
   */
  private static final String FIRST_TEST =
      "^(?:\\t| {1,4})(?:@(?:[\\w.]+\\.)?Test\\b|public void test)";

  private static final String MAY_NOT_RUN =
      "@(?:Disabled|Enabled|Ignore|Tag|Category|Testcontainers)|abstract class|\\binterface \\w+Test";
  private static final String LAST_BRACE = "\\}\\s*\\z";

  @Override
  public Optional<Canary> plan(Fault fault, ProjectFiles files, String marker) {
    return switch (fault) {
      case TEST ->
          ProjectFiles.first(
                  files
                      .tests()
                      .filter(
                          test ->
                              test.path().matches(".*/(Test\\w*|\\w+(Tests?|TestCase))\\.\\w+")),
                  FIRST_TEST,
                  MAY_NOT_RUN)
              .map(
                  test ->
                      new Canary(
                          List.of(test.path()),
                          JvmCanaries::addTest,
                          marker,
                          "1",
                          "input string: \\W+" + marker + "|PhaxCanary.* FAILED"));
      case LOAD ->
          files
              .sources()
              .filter(file -> file.path().matches("(.*/)?src/(main|commonMain|jvmMain)/.*"))
              .filter(
                  file ->
                      isKotlin(file)
                          || (file.has("(?:^|; )(?:[\\w-]+ )*(?:class|interface|record) ")
                              && file.has(LAST_BRACE)))
              .findFirst()
              .map(JvmCanaries::uncompilable);
      case TYPES -> Optional.empty();
    };
  }

  private static Canary uncompilable(SourceText file) {
    return new Canary(
        List.of(file.path()),
        (source, value) ->
            isKotlin(source)
                ? source.append("\ninternal typealias PhaxCanary = " + value + "\n")
                : source.insertBefore(
                    LAST_BRACE,
                    "\n\t/** Planted by phax-conformance. */\n\tinterface PhaxCanary extends "
                        + value
                        + " {}\n"),
        "PhaxUndefined",
        isKotlin(file) ? "Unit" : "Runnable",
        "(?:symbol: +class|[Uu]nresolved reference:?) '?PhaxUndefined");
  }

  private static String addTest(SourceText test, String value) {
    String annotation =
        test.find("^\\s*(@(?:[\\w.]+\\.)?Test)\\b").map(name -> "\t" + name + "\n").orElse("");
    String method =
        isKotlin(test)
            ? "fun testPhaxCanary() {\n\t\t\"" + value + "\".toInt()"
            : (test.has("public void ") ? "public " : "")
                + "void testPhaxCanary() {\n\t\tInteger.parseInt(\""
                + value
                + "\");";
    return test.insertBefore(FIRST_TEST, annotation + "\t" + method + "\n\t}\n\n");
  }

  private static boolean isKotlin(SourceText file) {
    return file.path().endsWith(".kt");
  }
}
