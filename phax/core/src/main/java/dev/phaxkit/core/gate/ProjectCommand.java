package dev.phaxkit.core.gate;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.LogFile;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Run one entry of {@code commands.setup} or {@code commands.cleanup}. */
public final class ProjectCommand {
  private ProjectCommand() {}

  /**
   * Run it with both of its streams in a log, and say why it failed, if it did.
   *
   * @param kind {@code setup} or {@code cleanup}
   * @param adjust sets its time limit and its environment
   */
  public static Optional<String> run(
      String kind, Command command, Path directory, Path log, UnaryOperator<Launch> adjust)
      throws IOException {
    Outcome outcome;
    try (OutputStream file = new LogFile(log)) {
      outcome =
          adjust.apply(Launch.of(command.words(), directory)).stdoutTo(file).stderrTo(file).run();
    }
    String noun = kind + " command " + Markdown.code(command.text());
    return Failures.ofProcess(noun, command.text(), outcome);
  }
}
