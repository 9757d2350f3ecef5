package dev.phaxkit.conformance.internal.provider.generated;

import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes plans from a repository's real paths, with the odd characters that providers forget about.
 */
final class Generator {
  /** Text that a path may hold, whether it comes from a plan or from a command line. */
  private static final List<String> AWKWARD =
      List.of(
          " ",
          " ",
          " copy ",
          "'",
          "\"",
          "$HOME",
          "$(x)",
          "`",
          "*",
          "?",
          "[id]",
          "(group)",
          "{a,b}",
          "#",
          "%s",
          "%20",
          "&",
          ";",
          "|",
          "<b>",
          ",",
          ":",
          "=",
          "+",
          "@",
          "!",
          "~",
          "..",
          "é",
          "e\u0301",
          "請求",
          "שלום",
          "🧾",
          "İ",
          "x".repeat(120));

  private static final List<String> ONLY_AS_ARGUMENTS = List.of("\\", "\t", "\n");
  private static final List<String> NAMES =
      List.of("-x", "--help", ".hidden", "null", "0", "__proto__", "Makefile");

  private final Random random;
  private final List<String> real;
  private final List<List<String>> plan;

  Generator(long seed, List<String> real, List<List<String>> plan) {
    this.random = new Random(seed);
    this.real = real.isEmpty() ? List.of("README.md") : real;
    this.plan = plan;
  }

  PlanPosition next(boolean takesArguments) {
    PlanPosition.Asking asking = pick(List.of(PlanPosition.Asking.values()));
    boolean arguments = takesArguments && asking == PlanPosition.Asking.PATHS;
    boolean fromPlan = random.nextInt(4) == 0;
    int count = fromPlan ? plan.size() : 1 + random.nextInt(4);
    List<List<String>> phases = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Set<String> files = new LinkedHashSet<>(fromPlan ? plan.get(i) : List.of());
      for (int n = random.nextInt(6); n > 0; n--) {
        files.add(path(arguments));
      }
      phases.add(List.copyOf(files));
    }
    return new PlanPosition(phases, random.nextInt(count), asking);
  }

  /** Tell whether phax could send a path: it is normalised, and no name is padded. */
  static boolean isValid(String path) {
    return Stream.of(path.split("/", -1))
        .noneMatch(
            name ->
                name.isEmpty()
                    || name.equals(".")
                    || name.equals("..")
                    || !name.equals(name.strip()));
  }

  private String path(boolean argument) {
    String file = pick(real);
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    String path =
        switch (random.nextInt(10)) {
          case 0, 1 -> file;
          case 2 -> folder.isEmpty() ? file : folder.substring(0, folder.length() - 1);
          case 3 -> (random.nextBoolean() ? folder : "") + pick(NAMES);
          case 4 ->
              random.nextBoolean()
                  ? file.toUpperCase(Locale.ROOT)
                  : folder + "d/".repeat(40) + "deep";
          default ->
              insert(file, pick(argument && random.nextInt(6) == 0 ? ONLY_AS_ARGUMENTS : AWKWARD));
        };
    return isValid(path) ? path : folder + "new file";
  }

  private String insert(String path, String text) {
    int at = path.offsetByCodePoints(0, random.nextInt(path.codePointCount(0, path.length()) + 1));
    return path.substring(0, at) + text + path.substring(at);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
