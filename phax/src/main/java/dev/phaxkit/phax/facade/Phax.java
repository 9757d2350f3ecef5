package dev.phaxkit.phax.facade;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.Markdown;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.UserFiles;
import dev.phaxkit.phax.Version;
import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.ConfigFiles;
import dev.phaxkit.phax.plan.AcceptancePair;
import dev.phaxkit.phax.plan.PlanReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The conventions that the kit shares with phax, so that the two tools read and word things alike.
 */
public final class Phax {
  public static final String CONFIG_FILE = ConfigFiles.PROJECT;
  public static final int INTERRUPTED_EXIT_CODE = ExitCode.INTERRUPTED.number();

  /**
   * The files of one phase of a plan.
   *
   * @param required the files that it creates, and then those that it edits
   * @param withOptional the required files, and then those that it may edit
   * @param acceptanceTests the acceptance tests that it writes, if any
   */
  public record PhaseFiles(
      List<String> required, List<String> withOptional, List<String> acceptanceTests) {}

  private Phax() {}

  public static String version() {
    return Version.number();
  }

  /** Return what {@code --version} prints for one of this project's tools. */
  public static String versionLine(String tool) {
    return Version.line(tool);
  }

  /** Split a command into a program and its arguments, as phax splits one from a config. */
  public static List<String> words(String command) {
    return new Command(command).words();
  }

  /** Read a file that a person wrote. A missing or oversized one is refused with a clear reason. */
  public static byte[] readUserFile(Path file) {
    return UserFiles.read(file, file.toString());
  }

  /** Read a plan, and return the files of each of its phases. */
  public static List<PhaseFiles> readPlan(Path file) {
    return PlanReader.load(file, file.toString()).phases().stream()
        .map(
            phase ->
                new PhaseFiles(
                    phase.files(),
                    phase.filesWithOptional(),
                    phase.acceptance().map(AcceptancePair::files).orElse(List.of())))
        .toList();
  }

  /** Say what went wrong with a file, in plain words. */
  public static String describe(IOException failure) {
    return UserFiles.describe(failure);
  }

  /** Return the lines of phax's message, if the failure is phax refusing its input. */
  public static Optional<List<String>> refusal(Throwable failure) {
    return failure instanceof PhaxException refusal
        ? Optional.of(
            Stream.concat(Stream.of(refusal.reason()), refusal.details().stream()).toList())
        : Optional.empty();
  }

  /** Write a Markdown code span that holds the text exactly. */
  public static String codeSpan(String text) {
    return Markdown.code(text);
  }

  public static String withoutTrailingNewlines(String text) {
    return Markdown.withoutTrailingNewlines(text);
  }
}
