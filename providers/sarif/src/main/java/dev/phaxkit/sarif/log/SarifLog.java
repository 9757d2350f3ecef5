package dev.phaxkit.sarif.log;

import dev.phaxkit.sdk.JsonStream;
import dev.phaxkit.sdk.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * The alerts of every SARIF log that one run of a linter wrote. Logs are streamed: only the few
 * fields that a finding needs are kept of each result.
 */
public final class SarifLog {
  private final List<Alert> alerts = new ArrayList<>();
  private final List<String> failedTools = new ArrayList<>();

  /** The results that wait for the rest of their run. One that is not live is empty. */
  private final Queue<Optional<RawAlert>> results = new ArrayDeque<>();

  private final IntConsumer limit;
  private int live;

  /** Start with no alert. The limit is told the count of live results as it grows. */
  public SarifLog(IntConsumer limit) {
    this.limit = limit;
  }

  public List<Alert> alerts() {
    return alerts;
  }

  /** Return the name of each tool that says that its run was not successful. */
  public List<String> failedTools() {
    return failedTools;
  }

  /** Add each log in a stream, which may also hold other text. Return false if it holds no log. */
  public boolean read(InputStream input, Function<String, RuntimeException> failure)
      throws IOException {
    JsonStream documents = JsonStream.of(input, failure);
    boolean found = false;
    while (true) {
      Optional<JsonValue> log = documents.next(List.of("runs", "results"), this::addResult);
      if (log.isEmpty()) {
        return found;
      }
      // Other JSON, such as a line of the linter's own logging, is passed over.
      if (log.get().isObject() && log.get().keys().contains("runs")) {
        readLog(log.get());
        found = true;
      }
    }
  }

  private void addResult(JsonValue result) {
    boolean isLive = RawAlert.isLive(result);
    results.add(isLive ? Optional.of(RawAlert.of(result)) : Optional.empty());
    limit.accept(live += isLive ? 1 : 0);
  }

  private void readLog(JsonValue log) {
    if (!log.get("version").textOr("2.1.0").startsWith("2.1")) {
      throw log.failure("is of version " + log.get("version") + ", and only 2.1.0 can be read");
    }
    if (log.get("runs").itemsOrNone().isEmpty()) {
      throw log.failure("holds no run, so nothing was checked");
    }
    log.get("runs").items().forEach(this::readRun);
  }

  private void readRun(JsonValue run) {
    RunTables tables =
        new RunTables(
            run.get("tool"),
            run.get("artifacts"),
            run.get("originalUriBaseIds"),
            run.get("invocations"));
    boolean failed = false;
    for (JsonValue invocation : run.get("invocations").itemsOrNone()) {
      failed |= readInvocation(invocation, tables);
    }
    // In SARIF, a clean run has an empty list. A run with no list did not get as far as checking.
    if (!run.get("results").isPresent() && !failed) {
      throw run.failure("has no list of results, so nothing was checked");
    }
    for (int left = run.get("results").itemsOrNone().size(); left > 0; left--) {
      results.remove().ifPresent(result -> alerts.add(tables.resolve(result, Alert.Kind.RESULT)));
    }
  }

  /** Add an invocation's notifications, and tell whether it failed. */
  private boolean readInvocation(JsonValue invocation, RunTables tables) {
    JsonValue successful = invocation.get("executionSuccessful");
    boolean failed = successful.isPresent() && !successful.bool();
    if (failed) {
      failedTools.add(tables.toolName());
    }
    List<JsonValue> notifications = invocation.get("toolConfigurationNotifications").itemsOrNone();
    notifications.addAll(invocation.get("toolExecutionNotifications").itemsOrNone());
    for (JsonValue notification : notifications) {
      RawAlert raw = RawAlert.of(notification);
      // PMD gives no level to the notification about a file that it could not parse.
      boolean isFailure =
          raw.level() == SarifLevel.ERROR
              || (raw.level() == null && (failed || raw.place().namesAFile()));
      if (raw.level() != SarifLevel.NONE) {
        alerts.add(tables.resolve(raw, isFailure ? Alert.Kind.FAILURE : Alert.Kind.REMARK));
      }
    }
    return failed;
  }
}
