package dev.phaxkit.benchmark;

import dev.phaxkit.benchmark.Row.Job;
import java.util.List;

/** List what is measured. */
final class Rows {
  static final Job EMPTY = new Job("small", "java -cp ../empty Empty", "");

  private static final double QUERY_TARGET = Runtime.version().feature() >= 24 ? 2.0 : 2.5;
  private static final Job WORKTREE = new Job("tree-30000", "sh worktree.sh", "HEAD is now");

  static final List<Row> ALL =
      List.of(
          startUp(
              "architecture",
              "`phax architecture`",
              new Job("small", "phax architecture", "(`part-2`)"),
              QUERY_TARGET),
          startUp(
              "orient",
              "`phax orient --file`",
              new Job("small", "phax orient --file src/a.ts", "[warn] r1"),
              QUERY_TARGET),
          startUp(
              "brief",
              "`phax brief`",
              new Job("small", "phax brief src/a.ts", "- r1"),
              QUERY_TARGET),
          startUp(
              "gate",
              "`phax gate`, one step of `true`",
              new Job("gated", "phax gate", "passed"),
              3),
          startUp("validate", "`phax validate`", new Job("gated", "phax validate", "is valid"), 3),
          startUp("ls", "`phax ls`", new Job("gated", "phax ls", "No runs"), 2.5),
          startUp(
              "init", "`phax init`, one npm project", new Job("npm", "sh init.sh", "npm test"), 5),
          startUp(
              "kit-validate",
              "`phax-conformance validate`",
              new Job(
                  "small", "phax-conformance validate --hook architecture report.json", "Accepted"),
              4),
          startUp(
              "kit-quick",
              "`check --quick` around `cat`",
              new Job(
                  "small",
                  "phax-conformance check --quick --hook architecture -- cat report.json",
                  "passed"),
              8),
          startUp(
              "kit-explain",
              "`phax-conformance explain`",
              new Job("small", "phax-conformance explain provider/stamp", "provider/stamp"),
              6),
          startUp(
              "kit-call",
              "`phax-conformance call` around `cat`",
              new Job(
                  "small",
                  "phax-conformance call --hook architecture -- cat report.json",
                  "Accepted"),
              8),
          new Row(
              "engine",
              "`mvn test` of `@ProviderConformance` around `cat` ÷ of one empty test",
              new Job("engine", "sh maven.sh KitTest", "in KitTest"),
              new Job("engine", "sh maven.sh EmptyTest", "in EmptyTest"),
              2,
              5),
          new Row(
              "guard",
              "`phax gate --base`, 200 of 30,000 files changed ÷ `phax gate`, and `git status` and `git diff` twice",
              new Job("tree-changed-30000", "phax gate --base HEAD", "10 changes"),
              new Job("tree-changed-30000", "sh twice.sh", "passed"),
              1,
              61),
          new Row(
              "run-large",
              "A phase and its `clean`, 30,000 files ÷ adding and removing a worktree",
              new Job("tree-30000", "sh run.sh", "Finished"),
              WORKTREE,
              2.5,
              3),
          new Row(
              "check-large",
              "`check` with one scenario, 30,000 files ÷ the same",
              new Job("tree-30000", "phax-conformance check", "passed"),
              WORKTREE,
              2.5,
              3),
          startUp("lint", "`phax plans lint`, three phases", lint("small"), 4.5),
          startUp(
              "sdk",
              "hello-world's architecture provider",
              new Job("hello", "tools/hello architecture", "\"parts\""),
              2.5),
          startUp("sarif", "`phax-sarif` around `cat` of three results", sarif(3), 2.5),
          startUp("junit", "`phax-junit` around `cp` of three failures", junit(3), 5),
          new Row(
              "check",
              "`check` of a 100 ms provider ÷ one call of it",
              new Job(
                  "small", "phax-conformance check --hook architecture -- sh slow.sh", "passed"),
              new Job("small", "sh slow.sh", "part-2"),
              25,
              5),
          new Row(
              "host",
              "The host cases of four areas ÷ the same with `--jobs 1`",
              host(""),
              host(" --jobs 1"),
              0.75,
              1),
          new Row(
              "glob-matches",
              "`check` of 500 parts and 50,000 files ÷ a tenth",
              globMatches(500),
              globMatches(50),
              10,
              3),
          new Row(
              "scenarios", "`check` with ten scenarios ÷ one", scenarios(10), scenarios(1), 7, 3),
          new Row(
              "canaries",
              "`check --canaries`, 24 canaries and a gate of 200 ms ÷ 25 runs of that gate",
              new Job("canaries", "phax-conformance check --canaries --strict", "25 passed"),
              new Job("canaries", "sh runs.sh", "25 runs"),
              2,
              3),
          new Row(
              "parts",
              "A report of 100,000 parts ÷ 10,000",
              new Job("parts-100000", "phax architecture", "(`part-99999`)"),
              new Job("parts-10000", "phax architecture", "(`part-9999`)"),
              10,
              5),
          new Row(
              "lint-scale",
              "Lint of 99 phases, 10,000 files and 200 bounds ÷ a tenth",
              lint("plan-large"),
              lint("plan-tenth"),
              10,
              5),
          new Row(
              "sarif-scale",
              "`phax-sarif`, 100,000 results ÷ 10,000",
              sarif(100_000),
              sarif(10_000),
              10,
              3),
          new Row(
              "sarif-changed",
              "`phax-sarif --changed`, 10,000 old results and a cached base ÷ no `--changed`",
              oldResults(10_000, " --changed lines", "cat log.sarif", "left out 10000 results"),
              oldResults(10_000, "", "cat log.sarif", "var v9999."),
              1.3,
              7),
          new Row(
              "sarif-changed-few",
              "The same with 20 results, from a linter that takes 200 ms",
              oldResults(20, " --changed lines", "sh lint.sh", "left out 20 results"),
              oldResults(20, "", "sh lint.sh", "var v19."),
              1.3,
              15),
          new Row(
              "junit-scale",
              "`phax-junit gate-report`, 10,000 failures ÷ 1,000",
              junit(10_000),
              junit(1000),
              10,
              3));

  private Rows() {}

  private static Row startUp(String name, String work, Job job, double target) {
    return new Row(name, work + " ÷ empty `main`", job, EMPTY, target, 31);
  }

  private static Job host(String jobs) {
    String areas = " --only architecture/** --only orient/** --only lint/** --only gate/**";
    return new Job("small", "phax-conformance host --quick" + areas + jobs + " -- phax", "passed");
  }

  private static Job globMatches(int parts) {
    return new Job(
        "globs-" + parts, "phax-conformance check --only architecture/glob-matches", "1 passed");
  }

  private static Job scenarios(int count) {
    return new Job("scenarios-" + count, "phax-conformance check", "passed");
  }

  private static Job sarif(int results) {
    return new Job(
        "sarif-" + results,
        "phax-sarif gate-report -- cat log.sarif",
        "var v" + (results - 1) + ".");
  }

  private static Job oldResults(int results, String options, String linter, String proof) {
    return new Job(
        "sarif-old-" + results, "phax-sarif gate-report" + options + " -- " + linter, proof);
  }

  private static Job junit(int failures) {
    return new Job(
        "junit-" + failures,
        "phax-junit gate-report -- cp cases.xml {report}",
        failures + " tests failed");
  }

  private static Job lint(String folder) {
    return new Job(folder, "phax plans lint plan.md", "no findings");
  }
}
