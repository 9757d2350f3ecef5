package dev.phaxkit.phax.agent;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.phax.config.Effort;
import dev.phaxkit.phax.process.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Drive Claude Code. */
final class ClaudeAdapter extends Adapter {
  private Event result = Event.NONE;
  private boolean rejected;

  ClaudeAdapter(Turn turn) {
    super(turn);
  }

  @Override
  List<String> arguments() {
    List<String> words =
        new ArrayList<>(List.of("--print", "--output-format", "stream-json", "--verbose"));
    Collections.addAll(words, "--model", turn.model(), "--effort", effort(), "--strict-mcp-config");
    words.addAll(policy());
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
    } else if (event.isA("rate_limit_event")) {
      rejected |= event.get("rate_limit_info").get("status").is("rejected");
    }
  }

  @Override
  TurnResult reply(Outcome outcome) {
    String text = result.get("result").text();
    // A failure of the API comes with the subtype of a success.
    boolean succeeded = result.get("subtype").is("success") && result.get("is_error").is(false);
    if (succeeded && outcome.succeeded()) {
      return done(text);
    }
    String reason = text.isBlank() ? result.get("subtype").text() : text;
    return failed(
        rejected || result.get("api_error_status").is(429L),
        succeeded || reason.equals("success") ? "" : reason,
        outcome);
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
      }
    }
    return words;
  }
}
