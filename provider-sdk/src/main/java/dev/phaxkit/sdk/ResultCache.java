package dev.phaxkit.sdk;

import dev.phaxkit.schemas.internal.Disk;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * One command's results for each git tree. They are in the repository's git folder, which all of
 * its worktrees share. A cache that cannot be read or written only costs a run of the tool.
 */
final class ResultCache {
  /**
   * A tool may be upgraded in a way that its size does not show, so no entry is trusted for long.
   */
  private static final Duration LIFETIME = Duration.ofDays(1);

  private final WorkTree tree;
  private final Path folder;
  private final String key;

  /** The scripts are those that the tool was run with, although the git tree lacks them. */
  ResultCache(WorkTree tree, List<String> command, List<String> scripts) throws IOException {
    this.tree = tree;
    this.folder = tree.git().commonFolder().resolve("phax-base/1");
    StringBuilder words = new StringBuilder(String.join("\0", command));
    words.append('\0').append(tree.root().relativize(tree.directory()));
    words.append('\0').append(sizeOfProgram(command.get(0)));
    for (String script : scripts) {
      words.append('\0').append(Arrays.hashCode(Files.readAllBytes(tree.root().resolve(script))));
    }
    this.key = words.toString();
  }

  Optional<List<Fingerprint>> get(String treeId) {
    try {
      Path file = fileOf(treeId);
      DataInputStream input =
          new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
      if (isExpired(file) || !input.readUTF().equals(key)) {
        return Optional.empty();
      }
      List<Fingerprint> results = new ArrayList<>();
      for (int left = input.readInt(); left > 0; left--) {
        results.add(new Fingerprint(input.readUTF(), input.readInt(), input.readLong()));
      }
      return Optional.of(results);
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  void put(String treeId, Collection<Fingerprint> results) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream output = new DataOutputStream(bytes)) {
      output.writeUTF(key);
      output.writeInt(results.size());
      for (Fingerprint result : results) {
        output.writeUTF(result.file());
        output.writeInt(result.line());
        output.writeLong(result.hash());
      }
      Files.createDirectories(folder);
      Disk.replace(fileOf(treeId), bytes.toByteArray());
      for (Path entry : Disk.list(folder)) {
        if (isExpired(entry)) {
          Files.deleteIfExists(entry);
        }
      }
    } catch (IOException readOnly) {
      // The next call runs the tool again.
    }
  }

  void putForWorkingTree(Collection<Fingerprint> results) throws InterruptedException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      GitClient staging = tree.git().withIndexIn(scratch.path());
      staging.text("-c core.splitIndex=false add --all");
      String treeId = staging.text("-c core.splitIndex=false write-tree").strip();
      if (!Files.exists(fileOf(treeId)) || isExpired(fileOf(treeId))) {
        put(treeId, results);
      }
    } catch (IOException | DeclineException cannotStage) {
      // The next phase checks its base itself.
    }
  }

  private Path fileOf(String treeId) {
    return folder.resolve(treeId + "-" + Integer.toHexString(key.hashCode()));
  }

  private static boolean isExpired(Path entry) {
    return entry.toFile().lastModified() < System.currentTimeMillis() - LIFETIME.toMillis();
  }

  private long sizeOfProgram(String program) {
    String path = program.contains("/") ? "" : System.getenv().getOrDefault("PATH", "");
    for (String entry : path.split(":", -1)) {
      File file = tree.directory().resolve(entry).resolve(program).toFile();
      if (file.isFile()) {
        return file.length();
      }
    }
    return 0;
  }
}
