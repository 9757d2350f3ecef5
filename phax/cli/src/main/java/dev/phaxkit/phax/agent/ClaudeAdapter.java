package dev.phaxkit.phax.agent;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drive Claude Code. */
final class ClaudeAdapter extends Adapter {
  private static final String NO_CONVERSATION = "No conversation found";
  private static final Set<String> WRITING_TOOLS =
      Set.of("Write", "Edit", "MultiEdit", "NotebookEdit");

  private Event result = Event.NONE;
  private volatile boolean finished;
  private boolean rejected;
  private long resetsAt;
  private @Nullable LoginCopy loginCopy;

  ClaudeAdapter(Turn turn) {
    super(turn);
  }

  @Override
  void prepare() throws IOException {
    if (turn.access().mode() != Access.Mode.READ_ONLY) {
      return;
    }
    Map<String, Object> login =
        ClaudeLogin.read(ClaudeLogin.files(System.getenv(), turn.directory()));
    if (!login.isEmpty()) {
      // It may hold a key, so it stays off the command line.
      loginCopy = LoginCopy.write(LoginCopy.folderIn(turn.stateRoot()), Json.pretty(login));
    }
  }

  @Override
  public void close() throws IOException {
    if (loginCopy != null) {
      loginCopy.close();
    }
  }

  @Override
  List<String> arguments() {
    List<String> words =
        new ArrayList<>(List.of("--print", "--output-format", "stream-json", "--verbose"));
    Collections.addAll(words, "--model", turn.model(), "--effort", effort(), "--strict-mcp-config");
    words.addAll(policy());
    turn.limits()
        .dollars()
        .ifPresent(
            dollars ->
                Collections.addAll(
                    words,
                    "--max-budget-usd",
                    String.format(Locale.ROOT, "%.4f", Math.max(dollars, 0.0001))));
    if (turn.session() != null) {
      Collections.addAll(words, "--resume", turn.session());
    }
    return words;
  }

  @Override
  void read(Event event) {
    readSession(event.get("session_id"));
    if (event.isA("result")) {
      result = event;
      finished = true;
    } else if (event.isA("assistant")) {
      // A background task can wake it after a result.
      finished = false;
      event.get("message").get("content").items().forEach(this::readBlock);
    } else if (event.isA("rate_limit_event")
        && event.get("rate_limit_info").get("status").is("rejected")) {
      rejected = true;
      resetsAt = (long) event.get("rate_limit_info").get("resetsAt").number();
    }
  }

  @Override
  boolean hasFinished() {
    return finished;
  }

  private void readBlock(Event block) {
    String tool = block.get("name").text();
    Event input = block.get("input");
    if (!block.isA("tool_use")) {
      note(Activity.Kind.SAYS, block.get("text").text());
    } else if (tool.equals("Bash")) {
      note(Activity.Kind.RUNS, input.get("command").text());
    } else if (WRITING_TOOLS.contains(tool)) {
      note(Activity.Kind.WRITES, fileOf(input));
    } else {
      note(
          Activity.Kind.USES,
          tool + " " + relative(input.get("file_path").text()) + input.get("pattern").text());
    }
  }

  @Override
  TurnResult reply(Outcome outcome) {
    String text = result.get("result").text();
    // When the API fails, the subtype is still "success", and only is_error shows the failure.
    boolean succeeded = result.get("subtype").is("success") && result.get("is_error").is(false);
    if (succeeded && outcome.succeeded()) {
      return done(text);
    }
    String errors = result.get("errors").items().stream().map(Event::text).collect(joining("; "));
    // The result repeats the id that was asked for, so only the message shows that it is unknown.
    if (turn.session() != null && (errors + outcome.stderr()).contains(NO_CONVERSATION)) {
      return lost("it has no session " + turn.session());
    }
    if (result.get("subtype").is("error_max_budget_usd")) {
      return new TurnResult(
          TurnResult.Status.OUT_OF_MONEY, "it reached its spending limit", session(), facts());
    }
    String reason = firstNonBlank(text, errors, result.get("subtype").text());
    return failed(
        rejected || result.get("api_error_status").is(429L),
        succeeded || reason.equals("success") ? "" : reason,
        outcome);
  }

  @Override
  TurnResult.Facts facts() {
    Usage usage = new Usage(0, 0, result.get("total_cost_usd").number());
    for (Event model : result.get("modelUsage").values()) {
      double input =
          model.get("inputTokens").number()
              + model.get("cacheReadInputTokens").number()
              + model.get("cacheCreationInputTokens").number();
      usage = usage.plus(new Usage((long) input, (long) model.get("outputTokens").number(), 0));
    }
    return new TurnResult.Facts(
        denied(WRITING_TOOLS).map(input -> relative(fileOf(input))).distinct().toList(),
        denied(Set.of("Bash")).map(input -> input.get("command").text()).distinct().toList(),
        usage,
        resetsAt > 0 && resetsAt < Integer.MAX_VALUE * 2L
            ? Optional.of(Instant.ofEpochSecond(resetsAt))
            : Optional.empty());
  }

  private Stream<Event> denied(Set<String> tools) {
    return result.get("permission_denials").items().stream()
        .filter(denial -> tools.contains(denial.get("tool_name").text()))
        .map(denial -> denial.get("tool_input"));
  }

  private static String fileOf(Event input) {
    return firstNonBlank(
        input.get("file_path").text(),
        input.get("notebook_path").text(),
        "a file that it did not name");
  }

  private String effort() {
    Effort atLeastLow = Collections.max(List.of(turn.effort(), Effort.LOW));
    return Collections.min(List.of(atLeastLow, Effort.MAX)).toString();
  }

  private List<String> policy() {
    String rules =
        turn.access().commands().stream()
            .filter(AgentKind.CLAUDE::canBeGranted)
            .map(command -> "Bash(" + command + ":*)")
            .collect(joining(","));
    List<String> grant = rules.isEmpty() ? List.of() : List.of("--allowedTools", rules);
    List<String> words = new ArrayList<>(List.of("--permission-mode"));
    switch (turn.access().mode()) {
      case UNSAFE -> words.add("bypassPermissions");
      case EDITING -> {
        words.add("acceptEdits");
        words.addAll(grant);
      }
      case READ_ONLY -> {
        Collections.addAll(
            words,
            "dontAsk",
            "--tools",
            grant.isEmpty() ? "Read,Grep,Glob" : "Read,Grep,Glob,Bash");
        words.addAll(grant);
        words.add("--setting-sources=");
        if (loginCopy != null) {
          Collections.addAll(words, "--settings", loginCopy.file().toString());
        }
      }
    }
    return words;
  }
}
