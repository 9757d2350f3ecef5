package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The checkout that a worktree was made for. It is kept in the worktree's git directory, out of an
 * agent's reach, so that a phax called there reads that checkout's config.
 *
 * @param checkout the root of the working tree
 * @param configFolder the folder of its phax.json
 * @param phaxHome what PHAX_HOME named when the run started, if it was set
 */
public record WorktreeOrigin(Path checkout, Path configFolder, Optional<Path> phaxHome) {
  // The file holds the format's version and the paths, separated by NUL characters. Version 1 has
  // no home.
  private static final String FILE = "phax-origin";

  public void saveIn(Path gitDirectory) throws IOException {
    String home = phaxHome.map(Path::toString).orElse("");
    Disk.replace(
        gitDirectory.resolve(FILE),
        String.join("\0", "2", checkout.toString(), configFolder.toString(), home).getBytes(UTF_8));
  }

  static Optional<WorktreeOrigin> savedIn(Path gitDirectory) throws IOException {
    Path file = gitDirectory.resolve(FILE);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    String[] fields = new String(Files.readAllBytes(file), UTF_8).split("\0", -1);
    if (!(fields[0].equals("1") && fields.length == 3)
        && !(fields[0].equals("2") && fields.length == 4)) {
      throw new PhaxException(
          ExitCode.FAILURE,
          file + " is damaged, or from a newer phax: phax resume writes it again");
    }
    Optional<Path> home =
        fields.length == 3 || fields[3].isEmpty()
            ? Optional.empty()
            : Optional.of(Path.of(fields[3]));
    return Optional.of(new WorktreeOrigin(Path.of(fields[1]), Path.of(fields[2]), home));
  }
}
