package dev.phaxkit.sarif.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/**
 * The alerts of every SARIF log that one run of a linter wrote. Logs are streamed: only the few
 * fields that a finding needs are kept of each result.
 */
public final class SarifLog {
  private static final JsonFactory JSON =
      JsonFactory.builder().disable(TokenStreamFactory.Feature.CHARSET_DETECTION).build();

  private final List<Alert> alerts = new ArrayList<>();
  private final List<String> failedTools = new ArrayList<>();
  private final int maxResults;
  private int results;

  /** Start with no alert. Reading stops once there are more live results than the limit. */
  public SarifLog(int maxResults) {
    this.maxResults = maxResults;
  }

  public List<Alert> alerts() {
    return alerts;
  }

  /** Return the name of each tool that says that its run was not successful. */
  public List<String> failedTools() {
    return failedTools;
  }

  /** Tell whether the limit was passed, in which case the alerts are incomplete. */
  public boolean hasTooManyResults() {
    return results > maxResults;
  }

  /** Add each log in a stream, which may also hold other text. Return false if it holds no log. */
  public boolean read(InputStream input) throws IOException, UnreadableLogException {
    JsonObjects objects = new JsonObjects(input);
    boolean found = false;
    while (!hasTooManyResults() && objects.next()) {
      try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), objects)) {
        found |= readLog(parser);
      } catch (JacksonException e) {
        throw new UnreadableLogException(
            objects.isCutOff() ? "is cut off" : "is not valid JSON: " + e.getOriginalMessage());
      }
    }
    return found || hasTooManyResults();
  }

  /** Return false for an object that is no log, such as a line of the linter's own JSON logging. */
  private boolean readLog(JsonParser parser) throws UnreadableLogException {
    String version = "2.1.0";
    int runs = -1;
    parser.nextToken();
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      JsonToken value = parser.nextToken();
      if (key.equals("version")) {
        version = Branch.read(parser).textOr(version);
      } else if (key.equals("runs")) {
        runs = 0;
        while (value == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
          readRun(parser);
          runs++;
          if (hasTooManyResults()) {
            return true;
          }
        }
      } else {
        parser.skipChildren();
      }
    }
    if (runs >= 0 && !version.startsWith("2.1")) {
      throw new UnreadableLogException("is of version " + version + ", and only 2.1.0 can be read");
    }
    if (runs == 0) {
      throw new UnreadableLogException("holds no run, so nothing was checked");
    }
    return runs > 0;
  }

  private void readRun(JsonParser parser) throws UnreadableLogException {
    requireObject(parser, "run");
    Branch tool = Branch.EMPTY;
    Branch artifacts = Branch.EMPTY;
    Branch bases = Branch.EMPTY;
    Branch invocations = Branch.EMPTY;
    List<RawAlert> live = null;
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      JsonToken value = parser.nextToken();
      if (key.equals("results") && value == JsonToken.START_ARRAY) {
        live = live == null ? new ArrayList<>() : live;
        readResults(parser, live);
        if (hasTooManyResults()) {
          return;
        }
        continue;
      }
      switch (key) {
        case "tool" -> tool = Branch.read(parser);
        case "artifacts" -> artifacts = Branch.read(parser);
        case "originalUriBaseIds" -> bases = Branch.read(parser);
        case "invocations" -> invocations = Branch.read(parser);
        default -> parser.skipChildren();
      }
    }
    RunTables tables = new RunTables(tool, artifacts, bases, invocations);
    boolean failed = false;
    for (Branch invocation : invocations.items()) {
      failed |= readInvocation(invocation, tables);
    }
    if (live != null) {
      for (RawAlert result : live) {
        alerts.add(tables.resolve(result, Alert.Kind.RESULT));
      }
    } else if (!failed) {
      // In SARIF, a clean run has an empty list. A run with no list did not get as far as checking.
      throw new UnreadableLogException("has a run with no list of results, so nothing was checked");
    }
  }

  private void readResults(JsonParser parser, List<RawAlert> live) throws UnreadableLogException {
    while (!hasTooManyResults() && parser.nextToken() != JsonToken.END_ARRAY) {
      requireObject(parser, "result");
      Branch result = Branch.read(parser);
      if (RawAlert.isLive(result)) {
        live.add(RawAlert.of(result));
        results++;
      }
    }
  }

  /** Add an invocation's notifications, and tell whether it failed. */
  private boolean readInvocation(Branch invocation, RunTables tables) {
    boolean failed = invocation.get("executionSuccessful").isFalse();
    if (failed) {
      failedTools.add(tables.toolName());
    }
    List<Branch> notifications = invocation.get("toolConfigurationNotifications").items();
    notifications.addAll(invocation.get("toolExecutionNotifications").items());
    for (Branch notification : notifications) {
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

  private static void requireObject(JsonParser parser, String noun) throws UnreadableLogException {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw new UnreadableLogException("has a " + noun + " that is not an object");
    }
  }
}
