package dev.phaxkit.phax.agent;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A folder that holds a link to the phax that is running, and none to its sibling tools. It lasts
 * for one turn, since the next may come from another build.
 */
record OwnPhax(Path folder) implements AutoCloseable {
  static OwnPhax linkIn(Path folder) throws IOException {
    if (folder.toString().contains(":")) {
      throw new PhaxException(
          ExitCode.FAILURE, folder + " cannot go on the agent's PATH, since it holds a colon");
    }
    Files.createDirectory(folder);
    // Only a launcher sets it, so without it there is none to link to.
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
