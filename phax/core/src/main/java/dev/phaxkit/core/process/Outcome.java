package dev.phaxkit.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Text;
import java.time.Duration;

/** Everything that one process left: its ending, its output and how long it took. */
public final class Outcome {
  private static final int FOLDED_LENGTH = 2000;

  private final Ending ending;
  private final byte[] stdout;
  private final String stderr;
  private final Duration duration;

  public Outcome(Ending ending, byte[] stdout, String stderr, Duration duration) {
    this.ending = ending;
    this.stdout = stdout;
    this.stderr = stderr;
    this.duration = duration;
  }

  public Ending ending() {
    return ending;
  }

  /** Return stdout itself, not a copy. It is empty if it was sent elsewhere. */
  public byte[] stdout() {
    return stdout;
  }

  public String stdoutText() {
    return new String(stdout, UTF_8);
  }

  /** Return stderr, or only its two ends if it was very long. */
  public String stderr() {
    return stderr;
  }

  public String foldedStderr() {
    return Text.clip(Text.oneLine(stderr), FOLDED_LENGTH);
  }

  public Duration duration() {
    return duration;
  }

  public boolean succeeded() {
    return ending instanceof Ending.Exited exited && exited.code() == 0;
  }
}
