package dev.phaxkit.phax.agent;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** Make the {@code phax} that an agent finds the one that is running, without its sibling tools. */
final class OwnPhax {
  private OwnPhax() {}

  /** Link the launcher into a new folder, and return the edit that puts it first on the PATH. */
  static Consumer<Map<String, String>> linkIn(Path folder) throws IOException {
    String home = System.getProperty("phax.home");
    if (home == null) {
      // Only a launcher sets it, so there is none to link to.
      return variables -> {};
    }
    if (folder.toString().contains(":")) {
      throw new PhaxException(
          ExitCode.FAILURE, folder + " cannot go on the agent's PATH, since it holds a colon");
    }
    Files.createDirectory(folder);
    Files.createSymbolicLink(folder.resolve("phax"), Path.of(home, "bin", "phax").toRealPath());
    return variables ->
        variables.put("PATH", folder + ":" + variables.getOrDefault("PATH", "/bin:/usr/bin"));
  }
}
