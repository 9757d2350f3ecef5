package dev.phaxkit.core.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The protected files of one checkout, as a commit has them and as they are on disk.
 *
 * <p>The disk is read directly. Git's index and ignore rules are not asked, because an agent can
 * make either hide a change. A file's state is its git mode and blob id, as in {@code 100644
 * ab12…}.
 */
final class ProtectedFiles {
  private static final String PLAIN = "100644";
  private static final String EXECUTABLE = "100755";
  private static final String LINK = "120000";
  private static final String SUBMODULE = "160000";
  private static final String UNREADABLE = "unreadable";
  private static final int FILES_PER_CALL = 200;

  final Map<String, String> atBase = new TreeMap<>();
  final Map<String, String> onDisk = new TreeMap<>();
  private final ProtectedPaths paths;

  ProtectedFiles(ProtectedPaths paths, Path root, String base) {
    this.paths = paths;
    if (!paths.isEmpty()) {
      new Checkout(root, "", base).read();
    }
  }

  /** The working tree, or a submodule in it whose paths all start with the prefix. */
  private final class Checkout {
    private final Path root;
    private final String prefix;
    private final String base;
    private final Git git;
    private final Map<String, String> submoduleCommits = new HashMap<>();
    private final List<String> otherBytes = new ArrayList<>();
    private boolean tracksModes;

    Checkout(Path root, String prefix, String base) {
      this.root = root;
      this.prefix = prefix;
      this.base = base;
      git = new Git(root);
    }

    void read() {
      tracksModes =
          !git.attempt("config", "--bool", "core.fileMode").stdoutText().strip().equals("false");
      for (String entry : git.entries("--no-replace-objects", "ls-tree", "-r", "-z", base)) {
        int tab = entry.indexOf('\t');
        String[] fields = entry.substring(0, tab).split(" ", -1);
        String path = prefix + entry.substring(tab + 1);
        if (fields[0].equals(SUBMODULE)) {
          submoduleCommits.put(path, fields[2]);
        } else if (paths.globFor(path).isPresent()) {
          atBase.put(path, fields[0] + " " + fields[2]);
        }
      }
      readFolder(root, prefix);
      for (int from = 0; from < otherBytes.size(); from += FILES_PER_CALL) {
        hashAsGitWould(
            otherBytes.subList(from, Math.min(otherBytes.size(), from + FILES_PER_CALL)));
      }
    }

    // A checkout may convert line ends or run a filter, so a file's bytes can differ with no edit.
    private void hashAsGitWould(List<String> files) {
      List<String> arguments = new ArrayList<>(List.of("hash-object", "--"));
      files.forEach(path -> arguments.add(path.substring(prefix.length())));
      List<String> ids = git.run(arguments.toArray(String[]::new)).lines().toList();
      for (int i = 0; i < files.size(); i++) {
        String id = ids.get(i);
        onDisk.computeIfPresent(
            files.get(i), (path, state) -> state.substring(0, state.indexOf(' ') + 1) + id);
      }
    }

    private void readFolder(Path folder, String folderPrefix) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
        for (Path entry : entries) {
          String name = String.valueOf(entry.getFileName());
          String path = folderPrefix + name;
          if (!name.equals(".git") && !path.equals(Workspace.PHASE_CONTEXT)) {
            readEntry(entry, path);
          }
        }
      } catch (IOException | DirectoryIteratorException e) {
        // The folder's committed files now count as deleted. This covers any new ones.
        onDisk.put(folderPrefix, UNREADABLE);
      }
    }

    private void readEntry(Path entry, String path) {
      if (!Files.isDirectory(entry, NOFOLLOW_LINKS)) {
        if (paths.globFor(path).isPresent()) {
          onDisk.put(path, state(entry, path));
        }
      } else if (paths.mayLieUnder(path)) {
        String commit = submoduleCommits.get(path);
        if (commit != null && Files.exists(entry.resolve(".git"))) {
          new Checkout(entry, path + "/", commit).read();
        } else {
          readFolder(entry, path + "/");
        }
      }
    }

    private String state(Path file, String path) {
      try {
        PosixFileAttributes attributes =
            Files.readAttributes(file, PosixFileAttributes.class, NOFOLLOW_LINKS);
        if (attributes.isSymbolicLink()) {
          byte[] target = Files.readSymbolicLink(file).toString().getBytes(UTF_8);
          return LINK + " " + HexFormat.of().formatHex(blobDigest(target.length).digest(target));
        }
        // Opening a pipe or a device could block for ever.
        return attributes.isRegularFile() ? regularFileState(file, path, attributes) : UNREADABLE;
      } catch (IOException e) {
        return UNREADABLE;
      }
    }

    private String regularFileState(Path file, String path, PosixFileAttributes attributes)
        throws IOException {
      MessageDigest digest = blobDigest(attributes.size());
      try (InputStream input = Files.newInputStream(file)) {
        input.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      }
      String id = HexFormat.of().formatHex(digest.digest());
      String committed = atBase.get(path);
      if (committed != null && !committed.endsWith(id)) {
        otherBytes.add(path);
      }
      boolean executable =
          tracksModes
              ? attributes.permissions().contains(PosixFilePermission.OWNER_EXECUTE)
              : committed != null && committed.startsWith(EXECUTABLE);
      return (executable ? EXECUTABLE : PLAIN) + " " + id;
    }

    /** Start the hash that git would give a blob, by the algorithm of this repository. */
    private MessageDigest blobDigest(long size) {
      try {
        MessageDigest digest = MessageDigest.getInstance(base.length() == 64 ? "SHA-256" : "SHA-1");
        digest.update(("blob " + size + "\0").getBytes(UTF_8));
        return digest;
      } catch (NoSuchAlgorithmException e) {
        throw new AssertionError("Every JDK has SHA-1 and SHA-256", e);
      }
    }
  }
}
