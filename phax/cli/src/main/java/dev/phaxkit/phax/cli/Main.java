package dev.phaxkit.phax.cli;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.process.Children;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.JsonWarmUp;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The phax executable. */
public final class Main {

  private Main() {}

  public static void main(String[] arguments) {
    JsonWarmUp.begin();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  Interruption.handle();
                  exit(ExitCode.INTERRUPTED.number());
                }));
    ExitCode code = run(List.of(arguments), Path.of("").toAbsolutePath(), Terminal.standard());
    exit(code.number());
  }

  static ExitCode run(List<String> arguments, Path directory, Terminal terminal) {
    try {
      return new Cli(new Invocation(directory, terminal)).run(arguments);
    } catch (PhaxException e) {
      terminal.fail(e.reason(), e.details());
      return e.exitCode();
    } catch (Interruption.Signalled e) {
      return ExitCode.INTERRUPTED;
    } catch (UncheckedIOException e) {
      terminal.fail("phax: " + UserFiles.describe(requireNonNull(e.getCause())), List.of());
    } catch (InvalidPathException e) {
      terminal.fail("phax: " + Text.quote(e.getInput()) + " cannot be a path", List.of());
      return ExitCode.BAD_INPUT;
    } catch (OutOfMemoryError e) {
      terminal.fail("phax ran out of memory: raise it, as in PHAX_JAVA_OPTS=-Xmx2g", List.of());
    } catch (RuntimeException | StackOverflowError e) {
      terminal.fail("phax has a bug, please report it: " + e, List.of());
    }
    return ExitCode.FAILURE;
  }

  // Not System.exit, which from JDK 21 on starts the logging framework to log the exit. The one
  // thing that a shutdown hook must do, stopping the child processes, is done here.
  static synchronized void exit(int code) {
    Children.stopAll();

    Runtime.getRuntime().halt(code);
  }
}
