package dev.phaxkit.conformance.internal.canary;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;

/** What a gate is held to by the canaries. */
public enum CanaryRule {
  CLEAN_GATE(
      Status.FAILED,
      "canary/clean-gate",
      "The setup and the gate pass in a fresh worktree, before any fault is planted.",
      "Make the gate pass on your tree as it is. A worktree lacks the files that git ignores, so have commands.setup make what the gate needs."),
  CAUGHT(
      Status.WARNED,
      "canary/MANIFEST/FAULT",
      "In each project, a gate step fails on a failing test, on code that cannot load or compile, and on a type error.",
      "Have a step check this project's files as they are in the worktree, and exit non-zero when the check fails.");

  private final Status breach;
  private final String cases;
  private final String statement;
  private final String fix;

  CanaryRule(Status breach, String cases, String statement, String fix) {
    this.breach = breach;
    this.cases = cases;
    this.statement = statement;
    this.fix = fix;
  }

  public String id() {
    return "canary/" + Json.word(this);
  }

  public Status breach() {
    return breach;
  }

  /** Return the pattern of its cases' ids. */
  public String cases() {
    return cases;
  }

  public String statement() {
    return statement;
  }

  public String fix() {
    return fix;
  }

  Verdict broken(List<String> lines) {
    return Verdict.of(breach, lines.stream().map(Text::escapeControls).collect(joining("\n")))
        .withFix(fix);
  }
}
