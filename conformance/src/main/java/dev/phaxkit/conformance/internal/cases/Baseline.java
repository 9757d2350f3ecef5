package dev.phaxkit.conformance.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.schemas.Glob;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file of known failures, with one case id or glob on each line. An entry that passes or matches
 * no case fails the run.
 */
public final class Baseline {
  public static final String RULE = "baseline/exact";
  private static final Pattern VERSION = Pattern.compile("(?i)version\\s+(\\S+)");

  private final String name;
  private final List<Glob> entries;

  private Baseline(String name, List<Glob> entries) {
    this.name = name;
    this.entries = entries;
  }

  static Baseline read(Path file) {
    String name = String.valueOf(file.getFileName());
    String text = new String(UserFiles.read(file, file.toString()), UTF_8).replace("\uFEFF", "");
    if (text.indexOf(0) >= 0) {
      throw new CannotTestException(name + " is not UTF-8 text: save it as UTF-8");
    }
    List<Glob> entries = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("(^|\\s)#.*", "").strip();
      Matcher version = VERSION.matcher(line);
      if (version.matches() && !version.group(1).equals("1")) {
        throw new CannotTestException(name + " is in " + line + ", and this kit reads version 1");
      }
      if (!line.isEmpty() && !version.matches()) {
        entries.add(Policy.glob(line, name + ", line " + (i + 1)));
      }
    }
    return new Baseline(name, entries);
  }

  List<Case> apply(List<Case> cases, List<Case> everyCase) {
    List<Case> applied = new ArrayList<>();
    for (Case test : cases) {
      applied.add(entries.stream().anyMatch(test::matches) ? test.map(this::expectFailure) : test);
    }
    List<String> unmatched =
        entries.stream()
            .filter(entry -> everyCase.stream().noneMatch(test -> test.matches(entry)))
            .map(Glob::toString)
            .toList();
    if (!unmatched.isEmpty()) {
      Verdict stale =
          stale(name + " has entries that match no case:\n" + String.join("\n", unmatched));
      applied.add(new Case("baseline/unmatched", RULE, Lane.POOLED, () -> stale));
    }
    return applied;
  }

  private Verdict expectFailure(Verdict verdict) {
    return switch (verdict.status()) {
      case FAILED ->
          verdict.withStatus(Status.WARNED).withMessage("Known failure: " + verdict.message());
      case PASSED ->
          stale("It passes now, but " + name + " lists it as failing.")
              .withReplay(verdict.replay());
      case WARNED, SKIPPED -> verdict;
    };
  }

  private Verdict stale(String message) {
    return Verdict.failed(message).withRule(RULE).withFix("Remove the entry from " + name + ".");
  }
}
