package dev.phaxkit.phax.store;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The runs under one state root. */
public final class RunStore {
  private final Path root;

  public RunStore(Config config) {
    root = config.stateRoot().resolve("kit").resolve("runs");
  }

  /** A run that has just taken its name, and the lock that it was born with. */
  public record Created(RunFolder folder, RunState state, RunLock lock) {}

  /**
   * Create a run under the first free name. It appears whole and locked, or not at all.
   *
   * @param states the run as it would be under each name that it may take, in order
   */
  public Created create(Iterator<RunState> states, byte[] plan) throws IOException {
    Files.createDirectories(root);
    // The state root may lie inside a working tree, which a run must leave clean.
    Files.writeString(root.resolve(".gitignore"), "*\n");
    RunFolder draft = new RunFolder(Files.createTempDirectory(root.toRealPath(), ".new-"));
    RunLock lock = RunLock.take(draft.lockFile(), draft.name());
    Disk.replace(draft.planFile(), plan);
    while (true) {
      RunState state = states.next();
      Path target = draft.path().resolveSibling(folderName(state.project, state.name));
      if (!Files.exists(target)) {
        draft.save(state);
        if (moveUnlessTaken(draft.path(), target)) {
          return new Created(new RunFolder(target), state, lock);
        }
      }
    }
  }

  public List<RunFolder> all() throws IOException {
    List<RunFolder> runs = new ArrayList<>();
    for (Path entry : Disk.list(root)) {
      if (Files.isDirectory(entry) && !entry.getFileName().toString().startsWith(".")) {
        runs.add(new RunFolder(entry.toRealPath()));
      }
    }
    return runs;
  }

  /** Find a run by its name, with or without the project's before it. */
  public RunFolder find(String name, Optional<String> project) throws IOException {
    int dot = name.lastIndexOf('.');
    String wanted =
        folderName(dot < 0 ? project.orElse("") : name.substring(0, dot), name.substring(dot + 1));
    List<RunFolder> runs = all();
    for (RunFolder run : runs) {
      if (run.name().equals(wanted)) {
        return run;
      }
    }
    throw new PhaxException(
        ExitCode.BAD_INPUT, "there is no run called " + Text.quote(name) + ": see phax ls");
  }

  public static String folderName(String project, String runName) {
    return Slugs.of(project, "project") + "." + runName;
  }

  private static boolean moveUnlessTaken(Path draft, Path target) throws IOException {
    try {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (IOException e) {
      if (Files.exists(target)) {
        return false;
      }
      throw e;
    }
  }
}
