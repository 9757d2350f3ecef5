package dev.phaxkit.conformance.internal.host.sandbox;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.host.fixture.Fixture;
import dev.phaxkit.conformance.internal.host.golden.Observation;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.process.ShellWord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One case's own repository, home folder, PATH and environment. */
public final class Sandbox {

  private static final Duration STEP_LIMIT = Duration.ofMinutes(5);

  private final Path root;

  public Sandbox(Path root) {
    this.root = root;
  }

  public void prepare(Fixture fixture, Level level, List<String> phax) {
    try {
      SandboxPrograms.link(root.resolve("tools"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Outcome outcome = sh(SetupScript.of(fixture, level, phax, root.toString()), root);
    if (!outcome.succeeded()) {
      throw new CannotTestException(
          "the setup of " + fixture.id() + " failed: " + outcome.foldedStderr());
    }
  }

  public Observation run(String script) {
    String helpers = ". " + ShellWord.quote(root.resolve("kit/helpers.sh").toString()) + "\n";
    Outcome outcome = sh(helpers + script, root.resolve("repo"));
    if (outcome.ending() instanceof Ending.NotStarted notStarted) {
      throw new CannotTestException("cannot start sh: " + notStarted.reason());
    }
    return new Observation(
        outcome.ending() instanceof Ending.Exited e ? Optional.of(e.code()) : Optional.empty(),
        withPlaceNames(outcome.stdoutText()),
        withPlaceNames(outcome.stderr()),
        CallLog.read(root.resolve("calls"), this::withPlaceNames));
  }

  // The script is a UTF-8 file, since arguments would be mangled under the C locale.
  private Outcome sh(String script, Path directory) {
    Path file = root.resolve("step.sh");
    String text = script + "\n";
    for (String place : Fixture.PLACES) {
      text = text.replace("<<" + place + ">>", root.resolve(place).toString());
    }
    OutputFiles.replace(file, text);
    return Launch.of(List.of("sh", file.toString()), directory)
        .environment(this::scrub)
        .limit(STEP_LIMIT)
        .run();
  }

  private void scrub(Map<String, String> environment) {
    environment.clear();
    environment.put("PATH", root.resolve("bin") + ":" + root.resolve("tools"));
    environment.put("HOME", root.resolve("home").toString());
    environment.put("TMPDIR", root.resolve("tmp").toString());
    environment.put("JAVA_HOME", SandboxPrograms.javaHome().toString());
    environment.put("LC_ALL", "C");
    environment.put("GIT_CONFIG_NOSYSTEM", "1");
    environment.put("GIT_CEILING_DIRECTORIES", root.toString());
    environment.put("CASE", root.toString());
  }

  private String withPlaceNames(String text) {
    String named = text;
    for (String place : Fixture.PLACES) {
      named = named.replace(root.resolve(place).toString(), "<<" + place + ">>");
    }
    return named;
  }
}
