package dev.phaxkit.phax.store;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.phax.agent.Usage;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run, as {@code phax ls} shows it.
 *
 * @param phase the phase under way, or null if there is none
 * @param branch the latest branch, or null before the first is cut
 * @param reason why it stopped, or why it cannot be read
 */
public record RunSummary(
    String name,
    Status status,
    @Nullable String phase,
    @Nullable PhaseStep step,
    @Nullable String branch,
    @Nullable String reason,
    Usage usage) {
  /** Where a run stands. */
  public enum Status {
    RUNNING,
    /** It ended by itself, with a reason. */
    STOPPED,
    /** Its process was signalled or killed. */
    INTERRUPTED,
    FINISHED,
    UNREADABLE
  }

  public static RunSummary of(RunFolder folder) throws IOException {
    boolean held = RunLock.isHeld(folder.lockFile());
    RunState state;
    try {
      state = folder.load();
    } catch (PhaxException e) {
      return new RunSummary(
          folder.name(), Status.UNREADABLE, null, null, null, e.reason(), Usage.NONE);
    }
    String branch = state.latestBranch().orElse(null);
    PhaseState current = state.current().orElse(null);
    if (current == null) {
      return new RunSummary(
          state.fullName(), Status.FINISHED, null, null, branch, null, state.usage());
    }
    Status idle = state.stopped == null ? Status.INTERRUPTED : Status.STOPPED;
    return new RunSummary(
        state.fullName(),
        held ? Status.RUNNING : idle,
        current.id,
        current.step,
        branch,
        state.stopped,
        state.usage());
  }

  public Object json() {
    Map<String, Object> json = Json.object("name", name, "status", Json.word(status));
    json.putAll(Json.object("phase", phase, "step", step == null ? null : step.toString()));
    json.putAll(Json.object("branch", branch, "reason", reason, "usage", usage.json()));
    return json;
  }

  /** Write it on one line, with the name padded to a width. */
  public String line(int nameWidth) {
    String place = phase == null ? Objects.toString(branch, "") : phase + " " + step;
    String word = Json.word(status);
    return name
        + " ".repeat(nameWidth - name.length() + 2)
        + word
        + " ".repeat(13 - word.length())
        + place
        + "  "
        + (usage.cost().isEmpty() ? "" : usage.cost() + "  ")
        + Text.clip(Objects.toString(reason, ""), 200);
  }
}
