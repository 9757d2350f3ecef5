package dev.phaxkit.phax.agent;

import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Failures;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One turn of one tool: how to start it, and how to read what it prints. */
abstract class Adapter {
  // An id goes back on a command line, where it must not be taken for a flag.
  private static final Pattern SESSION_ID = Pattern.compile("\\w[\\w.:-]{0,199}");

  final Turn turn;
  private @Nullable String session;

  Adapter(Turn turn) {
    this.turn = turn;
  }

  static Adapter of(Turn turn) {
    return switch (Agent.kindOf(turn.model())) {
      case CLAUDE -> new ClaudeAdapter(turn);
      case CODEX -> new CodexAdapter(turn);
      case VIBE -> new VibeAdapter(turn);
    };
  }

  abstract List<String> arguments();

  Map<String, String> environment() {
    return Map.of();
  }

  /** Create whatever the arguments name. */
  void prepare() throws IOException {}

  abstract void read(Event event);

  /** Judge the turn, once its process has ended. */
  abstract TurnResult reply(Outcome outcome);

  final @Nullable String session() {
    return session;
  }

  final void readSession(Event id) {
    if (SESSION_ID.matcher(id.text()).matches()) {
      session = id.text();
    }
  }

  final TurnResult done(String text) {
    return new TurnResult(TurnResult.Status.DONE, text, session);
  }

  /** Give the tool's own reason for a failure, then how its process ended. */
  final TurnResult failed(boolean rateLimited, String reason, Outcome outcome) {
    String ending = Failures.ofProcess("it", "", outcome).orElse("");
    String text =
        reason.isBlank() || ending.isEmpty() ? reason + ending : reason + " (" + ending + ")";
    return new TurnResult(
        rateLimited ? TurnResult.Status.RATE_LIMITED : TurnResult.Status.FAILED,
        text.isBlank() ? "it ended without reporting a result" : text,
        session);
  }
}
