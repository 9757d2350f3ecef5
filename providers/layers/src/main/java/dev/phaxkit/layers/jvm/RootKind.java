package dev.phaxkit.layers.jvm;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What the code under a source root is for. */
enum RootKind {
  PRODUCTION(""),
  TEST(""),
  RESOURCE("it lies in a folder of resources"),
  OUTPUT("it lies in a folder of generated code or build output"),
  FOREIGN("it lies in a hidden folder or in node_modules"),
  SAMPLE("it lies outside its module's production source roots");

  private static final Set<String> TEST_FOLDERS =
      Set.of("test", "tests", "javatests", "testdata", "testData");
  private static final Pattern TEST_SET =
      Pattern.compile(
          "(?:test(?:s|ing)?|.*(?:Test|[-_]test)s?|integration|jmh|benchmarks?)(?:[A-Z\\d_-].*)?"
              + "|it|itest|inttest|e2e|jcstress|gatling");
  private static final Set<String> SAMPLE_SETS =
      Set.of("demo", "doc", "docs", "example", "examples", "sample", "samples", "site", "snippets");

  private final String reason;

  RootKind(String reason) {
    this.reason = reason;
  }

  /** Say why the code is not read. Tests need no reason, since they may use anything. */
  Optional<String> reason() {
    return Optional.of(reason).filter(text -> !text.isEmpty());
  }

  /**
   * Judge a source root by the folders between its module and its packages. The module's own name
   * and the packages' names say nothing: {@code adapter/out} and {@code it.acme.build} are common.
   */
  static RootKind of(List<String> folders) {
    for (int i = 0; i < folders.size(); i++) {
      String name = folders.get(i);
      boolean isSet = i > 0 && folders.get(i - 1).equals("src");
      if (TEST_FOLDERS.contains(name) || ((isSet || i == folders.size() - 1) && isTestSet(name))) {
        return TEST;
      } else if (isForeign(name)) {
        return FOREIGN;
      } else if (name.equals("resources")) {
        return RESOURCE;
      } else if (name.equals("generated") || name.equals("generated-sources")) {
        return OUTPUT;
      } else if (i == 0 && (name.equals("target") || name.equals("build"))) {
        return OUTPUT;
      } else if (i == 0 && name.equals("out") && !folders.contains("src")) {
        return OUTPUT;
      } else if (isSet && SAMPLE_SETS.contains(name)) {
        return SAMPLE;
      }
    }
    return PRODUCTION;
  }

  /** Tell whether a source set, such as {@code integrationTest}, holds tests or benchmarks. */
  static boolean isTestSet(String name) {
    return TEST_SET.matcher(name).matches();
  }

  static boolean isForeign(String folder) {
    return folder.startsWith(".") || folder.equals("node_modules");
  }
}
