package dev.phaxkit.core.provider;

import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.Optional;

/** The wording of each way that a provider fails, the same for every hook. */
public final class Failures {
  private Failures() {}

  /** Say how a process failed, unless it exited with 0. */
  public static Optional<String> ofProcess(String noun, String command, Outcome outcome) {
    Ending ending = outcome.ending();
    if (ending instanceof Ending.NotStarted notStarted) {
      return Optional.of(noun + " could not start: " + Text.oneLine(notStarted.reason()));
    }
    if (ending instanceof Ending.TimedOut timedOut) {
      return Optional.of(
          noun
              + " timed out after "
              + timedOut.limit().toMillis()
              + "ms: "
              + Text.oneLine(command));
    }
    if (!(ending instanceof Ending.Exited exited)) {
      return Optional.of(noun + " was stopped: its answer is over the limit of 64 MiB");
    }
    if (exited.code() == 0) {
      return Optional.empty();
    }
    String stderr = outcome.foldedStderr();
    return Optional.of(
        noun + " exited with code " + exited.code() + (stderr.isEmpty() ? "" : ": " + stderr));
  }

  public static String ofJson(String noun, InvalidJsonException failure) {
    return noun + " returned invalid JSON: " + failure.reason();
  }

  public static String ofProblem(String noun, Problem problem, Format<?> format) {
    return noun + ": " + problem + format.url().map(url -> "; this phax reads " + url).orElse("");
  }
}
