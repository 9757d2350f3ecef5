package dev.phaxkit.sarif.log;

import dev.phaxkit.sdk.DeclineException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** All that was read from one run of a linter. */
public final class LintLog {
  public static final int MAX_RESULTS = 500_000;
  public static final String LINT_LESS =
      "Keep generated and vendored code out of the linter's input, or turn off its noisiest rules.";

  private final String program;
  private final Predicate<String> namesAFile;
  private final List<Alert> alerts = new ArrayList<>();
  private final List<String> failedTools = new ArrayList<>();
  private final Map<String, String> shared = new HashMap<>();
  private String firstUnread = "";
  private int unread;

  /** Start an empty log. The program's name stands in for a rule where the linter gives none. */
  public LintLog(String program, Predicate<String> namesAFile) {
    this.program = program;
    this.namesAFile = namesAFile;
  }

  public List<Alert> alerts() {
    return alerts;
  }

  /** Return the name of each tool that says that its run was not successful. */
  public List<String> failedTools() {
    return failedTools;
  }

  /** Say how many lines did not fit the format, if any did not. */
  public Optional<String> unreadLines() {
    return unread == 0
        ? Optional.empty()
        : Optional.of(
            (unread == 1
                    ? "1 line of output was not read: "
                    : unread + " lines of output were not read, such as: ")
                + firstUnread);
  }

  String program() {
    return program;
  }

  boolean namesAFile(String name) {
    return namesAFile.test(name);
  }

  void add(Alert alert) {
    alerts.add(alert);
    checkCount(0);
  }

  void checkCount(int waiting) {
    if (alerts.size() + waiting > MAX_RESULTS) {
      throw new DeclineException(
          "the linter's log is over the limit of 500,000 results", LINT_LESS);
    }
  }

  void addUnread(String line) {
    if (unread++ == 0) {
      firstUnread = line.length() > 200 ? line.substring(0, 200) + "…" : line;
    }
  }

  /** Return one instance for all equal texts, since thousands of alerts repeat a path or a rule. */
  String shared(String text) {
    String first = shared.putIfAbsent(text, text);
    return first == null ? text : first;
  }
}
