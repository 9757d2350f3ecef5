package dev.phaxkit.conformance.internal.engine;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.core.tree.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.platform.engine.ConfigurationParameters;

/** The engine's configuration parameters, each of which starts with {@code phax.conformance.}. */
record Settings(ConfigurationParameters parameters) {
  int jobs() {
    return get("jobs")
        .map(
            jobs -> {
              if (!jobs.matches("[1-9][0-9]{0,2}")) {
                throw new CannotTestException("phax.conformance.jobs must be from 1 to 999");
              }
              return Integer.parseInt(jobs);
            })
        .orElseGet(Suite::defaultJobs);
  }

  boolean update() {
    return get("update").map(Boolean::parseBoolean).orElse(false);
  }

  /** Return the phax that a selected directory's fixtures are run against. */
  Optional<String> host() {
    return get("host");
  }

  /** Return where to start looking for the git root. */
  Path directory() {
    return Path.of(get("directory").orElse(""));
  }

  // Workspace.locate would run git, and discovery must start no process.
  static Workspace workspaceAround(Path start) {
    Path directory = start.toAbsolutePath().normalize();
    for (Path root = directory; root != null; root = root.getParent()) {
      if (Files.exists(root.resolve(".git"))) {
        return Workspace.at(directory, root);
      }
    }
    throw new CannotTestException(directory + " is not inside a git working tree: run git init");
  }

  private Optional<String> get(String name) {
    return parameters.get("phax.conformance." + name).map(String::strip);
  }
}
