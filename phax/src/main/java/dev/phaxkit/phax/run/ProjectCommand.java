package dev.phaxkit.phax.run;

import dev.phaxkit.phax.Markdown;
import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Failures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Run one entry of {@code commands.setup} or {@code commands.cleanup}. */
final class ProjectCommand {
  private ProjectCommand() {}

  /**
   * Run it with both of its streams in a log, and say why it failed, if it did.
   *
   * @param kind {@code setup} or {@code cleanup}
   */
  static Optional<String> run(String kind, Command command, Path directory, Path log)
      throws IOException {
    Outcome outcome;
    try (OutputStream file = Files.newOutputStream(log)) {
      outcome = Launch.of(command.words(), directory).stdoutTo(file).stderrTo(file).run();
    }
    String noun = kind + " command " + Markdown.code(command.text());
    return Failures.ofProcess(noun, command.text(), outcome);
  }
}
