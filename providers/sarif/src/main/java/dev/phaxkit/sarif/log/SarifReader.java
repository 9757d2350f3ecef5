package dev.phaxkit.sarif.log;

import dev.phaxkit.sdk.JsonStream;
import dev.phaxkit.sdk.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads SARIF 2.1.0 as a stream: only the few fields that a finding needs are kept of a result. */
final class SarifReader implements LogReader {
  @Override
  public Optional<String> document() {
    return Optional.of("SARIF log");
  }

  @Override
  public boolean read(InputStream input, LintLog log, Function<String, RuntimeException> failure)
      throws IOException {
    JsonStream documents = JsonStream.of(input, failure);
    Waiting results = new Waiting(log);
    boolean found = false;
    while (true) {
      Optional<JsonValue> next = documents.next(List.of("runs", "results"), results);
      if (next.isEmpty()) {
        return found;
      }
      // Other JSON, such as a line of the linter's own logging, is passed over.
      JsonValue sarif = next.get();
      if (sarif.isObject() && sarif.keys().contains("runs")) {
        if (!sarif.get("version").textOr("2.1.0").startsWith("2.1")) {
          throw sarif.failure(
              "is of version " + sarif.get("version") + ", and only 2.1.0 can be read");
        }
        if (sarif.get("runs").itemsOrNone().isEmpty()) {
          throw sarif.failure("holds no run, so nothing was checked");
        }
        for (JsonValue run : sarif.get("runs").items()) {
          readRun(run, results, log);
        }
        found = true;
      }
    }
  }

  private static void readRun(JsonValue run, Waiting results, LintLog log) {
    for (String key : List.of("results", "invocations", "driver", "extensions")) {
      JsonValue external = run.get("externalPropertyFileReferences").get(key);
      if (external.isPresent() && !external.toString().equals("[]")) {
        throw external.failure("points to another file, which is not read");
      }
    }
    RunTables tables = new RunTables(run);
    boolean failed = false;
    for (int i = 0; i < run.get("invocations").itemsOrNone().size(); i++) {
      failed |= readInvocation(run.get("invocations").get(i), i, tables, log);
    }
    // In SARIF, a clean run has an empty list. A run with no list did not get as far as checking.
    if (!run.get("results").isPresent() && !failed) {
      throw run.failure("has no list of results, so nothing was checked");
    }
    for (int left = run.get("results").itemsOrNone().size(); left > 0; left--) {
      Optional<RawAlert> result = results.queue.remove();
      if (result.isPresent()) {
        results.live--;
        log.add(tables.result(result.get()));
      }
    }
  }

  /** Add an invocation's notifications, and tell whether it failed. */
  private static boolean readInvocation(
      JsonValue invocation, int index, RunTables tables, LintLog log) {
    JsonValue successful = invocation.get("executionSuccessful");
    boolean failed = successful.isPresent() && !successful.bool();
    if (failed) {
      log.failedTools().add(tables.toolName());
    }
    List<JsonValue> notifications = invocation.get("toolConfigurationNotifications").itemsOrNone();
    notifications.addAll(invocation.get("toolExecutionNotifications").itemsOrNone());
    for (JsonValue notification : notifications) {
      Alert alert = tables.notification(RawAlert.of(notification, log), index, failed);
      if (alert.level() != AlertLevel.NONE) {
        log.add(alert);
      }
    }
    return failed;
  }

  /** The results that wait for the rest of their run to be read. One that is not live is empty. */
  private static final class Waiting implements Consumer<JsonValue> {
    private final Queue<Optional<RawAlert>> queue = new ArrayDeque<>();
    private final LintLog log;
    private int live;

    Waiting(LintLog log) {
      this.log = log;
    }

    @Override
    public void accept(JsonValue result) {
      boolean isLive = RawAlert.isLive(result);
      queue.add(isLive ? Optional.of(RawAlert.of(result, log)) : Optional.empty());
      live += isLive ? 1 : 0;
      log.checkCount(live);
    }
  }
}
