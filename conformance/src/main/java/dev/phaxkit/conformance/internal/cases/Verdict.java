package dev.phaxkit.conformance.internal.cases;

/**
 * The result of a case. A field that does not apply is an empty string.
 *
 * @param rule the rule that was broken, if it is more specific than the rule that the case checks
 * @param message a first line that sums it up, then one line for each problem
 * @param fix what to change
 * @param replay a shell command that reproduces it
 * @param diff a unified diff from the golden to what was found
 */
public record Verdict(
    Status status,
    String rule,
    String message,
    String fix,
    String replay,
    String request,
    String answer,
    String diff) {
  public static Verdict of(Status status, String message) {
    return new Verdict(status, "", message, "", "", "", "", "");
  }

  public static Verdict passed() {
    return of(Status.PASSED, "");
  }

  public static Verdict failed(String message) {
    return of(Status.FAILED, message);
  }

  public static Verdict skipped(String reason) {
    return of(Status.SKIPPED, reason);
  }

  public boolean isFinding() {
    return status == Status.FAILED || status == Status.WARNED;
  }

  public Verdict withStatus(Status other) {
    return new Verdict(other, rule, message, fix, replay, request, answer, diff);
  }

  public Verdict withRule(String other) {
    return new Verdict(status, other, message, fix, replay, request, answer, diff);
  }

  public Verdict withMessage(String other) {
    return new Verdict(status, rule, other, fix, replay, request, answer, diff);
  }

  /** Return it with one more line in its message, unless that line is empty. */
  public Verdict withLine(String line) {
    return withMessage((message + "\n" + line).strip());
  }

  public Verdict withFix(String other) {
    return new Verdict(status, rule, message, other, replay, request, answer, diff);
  }

  public Verdict withReplay(String other) {
    return new Verdict(status, rule, message, fix, other, request, answer, diff);
  }

  public Verdict withExchange(String sent, String received) {
    return new Verdict(status, rule, message, fix, replay, sent, received, diff);
  }

  public Verdict withDiff(String other) {
    return new Verdict(status, rule, message, fix, replay, request, answer, other);
  }
}
