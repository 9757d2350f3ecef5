package dev.phaxkit.phax.agent;

import dev.phaxkit.core.Durations;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One turn of one tool: how to start it, and how to read what it prints. */
abstract class Adapter implements Closeable {
  // A session id is passed back on the command line, so it must not look like a flag.
  private static final Pattern SESSION_ID = Pattern.compile("\\w[\\w.:-]{0,199}");

  final Turn turn;

  /** What the agent has done, and nobody has been told of yet. */
  final Queue<Activity> activities = new ConcurrentLinkedQueue<>();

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

  /** Create the files and folders that the tool needs. This comes before {@link #arguments}. */
  void prepare() throws IOException {}

  /** Delete what {@link #prepare} made and must not be kept. */
  @Override
  public void close() throws IOException {}

  TurnResult.Facts facts() {
    return TurnResult.Facts.of(Usage.NONE);
  }

  /** Tell whether the agent has given its result, and so has only to exit. Any thread may ask. */
  abstract boolean hasFinished();

  final void note(Activity.Kind kind, String subject) {
    if (!subject.isBlank()) {
      activities.add(
          new Activity(kind, kind == Activity.Kind.WRITES ? relative(subject) : subject));
    }
  }

  /** Shorten a path that lies in the turn's directory. */
  final String relative(String path) {
    String inside = turn.directory() + "/";
    return path.startsWith(inside) ? path.substring(inside.length()) : path;
  }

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

  static String firstNonBlank(String... texts) {
    return Stream.of(texts).filter(text -> !text.isBlank()).findFirst().orElse("");
  }

  final TurnResult done(String text) {
    return new TurnResult(TurnResult.Status.DONE, text, session, facts());
  }

  final TurnResult lost(String reason) {
    return new TurnResult(TurnResult.Status.CONVERSATION_LOST, reason, null, facts());
  }

  /** Give the tool's own reason for a failure, then how its process ended. */
  final TurnResult failed(boolean rateLimited, String reason, Outcome outcome) {
    if (outcome.ending() instanceof Ending.TimedOut idle) {
      return new TurnResult(
          TurnResult.Status.FAILED,
          "it printed nothing for "
              + Durations.text(idle.limit())
              + ", so phax stopped it (--idle-limit)",
          session,
          facts());
    }
    String ending = Failures.ofProcess("it", "", outcome).orElse("");
    String text =
        reason.isBlank() || ending.isEmpty() ? reason + ending : reason + " (" + ending + ")";
    return new TurnResult(
        rateLimited ? TurnResult.Status.RATE_LIMITED : TurnResult.Status.FAILED,
        text.isBlank() ? "it ended without reporting a result" : text,
        session,
        facts());
  }
}
