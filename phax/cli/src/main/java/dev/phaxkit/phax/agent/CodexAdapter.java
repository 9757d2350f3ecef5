package dev.phaxkit.phax.agent;

import dev.phaxkit.core.process.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drive Codex. */
final class CodexAdapter extends Adapter {
  private static final List<String> RATE_LIMIT_PHRASES =
      List.of(
          "hit your usage limit",
          "Quota exceeded",
          "last status: 429",
          "out of credits",
          "hit your spend cap");

  /** The shell that Codex puts around each command. */
  private static final Pattern SHELL_CALL = Pattern.compile("(?s)\\S*sh -l?c (['\"]?)(.*)\\1");

  private String message = "";
  private String error = "";
  private boolean completed;
  private volatile boolean finished;
  private Usage usage = Usage.NONE;

  CodexAdapter(Turn turn) {
    super(turn);
  }

  @Override
  List<String> arguments() {
    List<String> words = new ArrayList<>(List.of("exec", "--json"));
    Collections.addAll(words, "-C", turn.directory().toString(), "-m", turn.model());
    Collections.addAll(words, "-c", "model_reasoning_effort=\"" + turn.effort() + "\"");
    Collections.addAll(words, "-c", "approval_policy=\"never\"", "-c", "web_search=\"disabled\"");
    // A login shell's profile would replace PATH, and so lose the phax that started this turn.
    Collections.addAll(words, "-c", "allow_login_shell=false", "--ignore-rules");
    words.addAll(
        switch (turn.access().mode()) {
          case READ_ONLY -> List.of("-c", "sandbox_mode=\"read-only\"");
          case UNSAFE -> List.of("-c", "sandbox_mode=\"danger-full-access\"");
          case EDITING ->
              List.of(
                  "-c",
                  "sandbox_mode=\"workspace-write\"",
                  "-c",
                  "sandbox_workspace_write.network_access=false");
        });
    if (turn.session() != null) {
      Collections.addAll(words, "resume", turn.session());
    }
    words.add("-");
    return words;
  }

  @Override
  void read(Event event) {
    if (event.isA("thread.started")) {
      readSession(event.get("thread_id"));
    } else if (event.isA("item.completed") && event.get("item").isA("agent_message")) {
      message = event.get("item").get("text").text();
      note(Activity.Kind.SAYS, message);
    } else if (event.isA("item.started") && event.get("item").isA("command_execution")) {
      String command = event.get("item").get("command").text();
      Matcher call = SHELL_CALL.matcher(command);
      note(Activity.Kind.RUNS, call.matches() ? call.group(2) : command);
    } else if (event.isA("item.completed") && event.get("item").isA("file_change")) {
      event
          .get("item")
          .get("changes")
          .items()
          .forEach(change -> note(Activity.Kind.WRITES, change.get("path").text()));
    } else if (event.isA("turn.completed")) {
      completed = true;
      finished = true;
      usage =
          new Usage(
              (long) event.get("usage").get("input_tokens").number(),
              (long) event.get("usage").get("output_tokens").number(),
              0);
      error = "";
    } else if (event.isA("turn.failed")) {
      completed = false;
      finished = true;
      error = event.get("error").get("message").text();
    } else if (event.isA("error")) {
      error = event.get("message").text();
    }
  }

  @Override
  boolean hasFinished() {
    return finished;
  }

  @Override
  TurnResult.Facts facts() {
    return TurnResult.Facts.of(usage);
  }

  @Override
  TurnResult reply(Outcome outcome) {
    String prose = error + "\n" + outcome.stderr();
    boolean limited = !completed && RATE_LIMIT_PHRASES.stream().anyMatch(prose::contains);
    if (turn.session() != null && !completed && prose.contains("no rollout found")) {
      return lost("it has no thread " + turn.session());
    }
    // Codex may also start a new thread, with no history, and say nothing.
    boolean strayed =
        turn.session() != null && session() != null && !turn.session().equals(session());
    if (strayed && !limited) {
      return lost("it started thread " + session() + " instead of resuming " + turn.session());
    }
    return completed && outcome.succeeded() ? done(message) : failed(limited, error, outcome);
  }
}
