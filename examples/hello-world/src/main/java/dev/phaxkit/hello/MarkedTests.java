package dev.phaxkit.hello;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Judge acceptance tests. A test is a script that exits 0 when it passes, and it is marked as an
 * expected failure by a line of its own.
 */
record MarkedTests(Path root) {
  private static final String MARK = "# expected-failure";

  GateReport judge(AcceptanceRequest request) throws IOException, InterruptedException {
    List<Finding> findings = new ArrayList<>();
    for (String file : new TreeSet<>(request.files())) {
      if (request instanceof AcceptanceRequest.Passed passed) {
        whyNotPassed(file, passed.acceptanceCommit())
            .ifPresent(why -> findings.add(finding("passes-unchanged", file, why)));
      } else {
        whyNotAuthored(file).ifPresent(why -> findings.add(finding("fails-first", file, why)));
      }
    }
    return GateReport.checked(findings);
  }

  private Optional<String> whyNotAuthored(String file) throws IOException, InterruptedException {
    if (!lines(file).contains(MARK)) {
      return Optional.of("write this test, with the line " + MARK);
    }
    return passes(file) ? Optional.of("it passes before its feature exists") : Optional.empty();
  }

  private Optional<String> whyNotPassed(String file, String commit)
      throws IOException, InterruptedException {
    if (run("git", "cat-file", "-e", commit).exitCode() != 0) {
      throw new DeclineException(
          "git cannot find the commit " + commit, "Run in the repository that has that commit.");
    }
    List<String> written = run("git", "show", commit + ":" + file).stdout().lines().toList();
    if (!written.contains(MARK)) {
      return Optional.of("the writing phase committed no marked test here");
    }
    if (!lines(file).equals(written.stream().filter(line -> !line.equals(MARK)).toList())) {
      return Optional.of("remove the line " + MARK + ", and change nothing else");
    }
    return passes(file) ? Optional.empty() : Optional.of("it still fails");
  }

  private List<String> lines(String file) throws IOException {
    Path path = root.resolve(file);
    return Files.isRegularFile(path)
        ? new String(Files.readAllBytes(path), UTF_8).lines().toList()
        : List.of();
  }

  private boolean passes(String file) throws IOException, InterruptedException {
    return run("sh", "./" + file).exitCode() == 0;
  }

  private ToolRun run(String... command) throws IOException, InterruptedException {
    return Tool.of(command).in(root.toAbsolutePath()).run();
  }

  // A file gets at most one finding, so the rule and the path make a unique id.
  private static Finding finding(String rule, String file, String message) {
    return Finding.of(rule + ":" + file, rule, Span.of(file), message)
        .withGuide("Write a failing test first, then make it pass as it is.", "docs/rules.md");
  }
}
