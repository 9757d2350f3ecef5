package dev.phaxkit.phax.agent;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A folder for the front of the agent's PATH, which holds only a link to the running phax. It is
 * made anew for each turn, since another build of phax may resume the run.
 */
record OwnPhax(Path folder) implements AutoCloseable {
  static OwnPhax linkIn(Path folder) throws IOException {
    if (folder.toString().contains(":")) {
      throw new PhaxException(
          ExitCode.FAILURE, folder + " cannot go on the agent's PATH, since it holds a colon");
    }
    Files.createDirectory(folder);
    // The launcher script sets phax.home. Without it, as in a unit test, there is no script to
    // link.
    String home = System.getProperty("phax.home");
    if (home != null) {
      Files.createSymbolicLink(folder.resolve("phax"), Path.of(home, "bin", "phax").toRealPath());
    }
    return new OwnPhax(folder);
  }

  void putFirst(Map<String, String> environment) {
    environment.put("PATH", folder + ":" + environment.getOrDefault("PATH", "/bin:/usr/bin"));
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(folder.resolve("phax"));
    Files.deleteIfExists(folder);
  }
}
