package dev.phaxkit.junit.runner;

import dev.phaxkit.junit.source.Framework.Language;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.sdk.ToolFailedException;
import dev.phaxkit.sdk.ToolRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A run of the test runner.
 *
 * @param root the root of the tree in which it ran
 * @param missingReport a clause that says that it left no fresh XML, if it left none
 */
public record TestRun(
    ToolRun process, Path root, List<CaseResult> cases, Optional<String> missingReport) {
  private static final int EXACT = 3;
  private static final int FROM_A_SUBFOLDER = 2;

  /** Return this run, or throw if it left no XML. The suffix says in which tree that was. */
  public TestRun requireReport(String where) {
    if (missingReport.isPresent()) {
      throw process.noReport(missingReport.get() + where);
    }
    return this;
  }

  public long count(CaseResult.Status status) {
    return cases.stream().filter(each -> each.status() == status).count();
  }

  /** Share out the cases among the files that they came from. Cases of other files are dropped. */
  public List<FileResults> resultsOf(List<TestFile> files) {
    Map<TestFile, List<CaseResult>> byFile = new LinkedHashMap<>();
    files.forEach(file -> byFile.put(file, new ArrayList<>()));
    for (CaseResult result : cases) {
      List<CaseResult> best = new ArrayList<>();
      int bestFit = 0;
      for (Map.Entry<TestFile, List<CaseResult>> file : byFile.entrySet()) {
        int fit = fit(result, file.getKey());
        if (fit > bestFit) {
          bestFit = fit;
          best = file.getValue();
        }
      }
      best.add(result);
    }
    return byFile.entrySet().stream()
        .map(file -> new FileResults(file.getKey(), file.getValue()))
        .toList();
  }

  /** Make the failure for a non-zero exit when every acceptance test was green. */
  public ToolFailedException unexplainedExit() {
    return process.failure(
        "no acceptance test failed"
            + cases.stream()
                .filter(each -> each.status() == CaseResult.Status.FAILED)
                .findFirst()
                .map(other -> ". Another case did: " + other.name() + ": " + other.detail())
                .orElse(""));
  }

  /** Say how surely a case comes from a file: 0 if it does not, and more for a closer match. */
  private int fit(CaseResult result, TestFile file) {
    Language language = file.language();
    if (language == Language.JAVA) {
      String outer = file.className() + "$";
      return Stream.of(result.className(), result.suite())
              .anyMatch(n -> (n + "$").startsWith(outer))
          ? EXACT
          : 0;
    }
    // pytest's file attribute is where a test is defined, which may be a base class's file.
    if (language == Language.PYTHON) {
      String module = result.className().isEmpty() ? result.name() : result.className();
      int fit = fitOfModule(module, file.path());
      return fit > 0 ? fit : fitOfPath(result.file(), file.path());
    }
    return Stream.of(result.file(), result.className(), result.suite())
        .filter(language::isOf)
        .findFirst()
        .map(path -> fitOfPath(path, file.path()))
        .orElse(0);
  }

  // A runner names files from its own root, which in a monorepo is a subfolder of ours.
  private int fitOfPath(String reported, String path) {
    String name = reported.replace(root + "/", "").replaceFirst("^\\./", "");
    if (name.equals(path)) {
      return EXACT;
    }
    return path.endsWith("/" + name) && !Files.exists(root.resolve(name)) ? FROM_A_SUBFOLDER : 0;
  }

  /** pytest writes tests/test_a.py as tests.test_a, and adds the name of the test's class. */
  private int fitOfModule(String reported, String path) {
    String rest = path;
    do {
      String module = rest.substring(0, rest.length() - ".py".length()).replace('/', '.');
      if ((reported + ".").startsWith(module + ".")) {
        return fitOfPath(rest, path);
      }
      rest = rest.indexOf('/') < 0 ? "" : rest.substring(rest.indexOf('/') + 1);
    } while (!rest.isEmpty());
    return 0;
  }
}
