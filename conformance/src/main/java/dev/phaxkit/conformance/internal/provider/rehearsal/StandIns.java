package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.Scratch;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.process.ShellWord;
import dev.phaxkit.schemas.internal.Disk;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Scripts in the place of the programs that a provider may start: those on the PATH, and those of
 * the worktree's installed dependencies. Closing it puts the worktree back. No file outside the
 * worktree is changed, even if setup has linked the dependencies to the user's own.
 */
public final class StandIns implements AutoCloseable {
  /** What becomes of a program. */
  public enum Kind {
    /** It runs, and its start is noted. */
    WATCHED,
    /** It runs, and its stdout is kept too. */
    RECORDED,
    CRASHING,
    MISSING
  }

  private static final List<String> DEPENDENCIES =
      List.of("node_modules/.bin", ".venv/bin", "venv/bin", "vendor/bin");
  private static final String PATH = System.getenv().getOrDefault("PATH", "");

  /** A version manager's shim looks its own name up on the PATH, and must not find this again. */
  private static final String ONCE =
      """
      [ "${PHAX_CONFORMANCE_STAND_IN-}" != "$0" ] || PATH=%s
      export PHAX_CONFORMANCE_STAND_IN="$0"
      """;

  private final Kind kind;
  private final Predicate<String> names;
  private final Scratch scratch = new Scratch();
  private final Deque<IoAction<Path>> undo = new ArrayDeque<>();
  private final Set<String> path = new LinkedHashSet<>();
  private final Map<Path, String> replacedFolders = new HashMap<>();

  public StandIns(TreeFiles tree, Kind kind, Predicate<String> names) {
    this.kind = kind;
    this.names = names;
    try {
      Files.createFile(scratch.path().resolve("started"));
      Files.createDirectory(scratch.path().resolve("printed"));
      for (String folder : PATH.split(":", -1)) {
        path.add(
            folder.startsWith("/") && holdsOne(new File(folder))
                ? onPath(Path.of(folder))
                : folder);
      }
      for (String folder : DEPENDENCIES) {
        if (holdsOne(tree.resolve(folder).toFile())) {
          replaceInTree(tree.resolve(folder));
        }
      }
    } catch (IOException e) {
      close();
      throw new UncheckedIOException(e);
    }
  }

  public Conditions conditions() {
    return new Conditions(List.of(), variables -> variables.put("PATH", String.join(":", path)));
  }

  /** Name the programs whose stand-ins have been started. */
  public Set<String> started() {
    return read(scratch.path().resolve("started")).lines().collect(toSet());
  }

  /** Return what the recorded programs have printed. */
  public String printed() {
    return Stream.of(requireNonNull(scratch.path().resolve("printed").toFile().listFiles()))
        .map(file -> read(file.toPath()))
        .collect(joining());
  }

  @Override
  public void close() {
    try (scratch) {
      while (!undo.isEmpty()) {
        undo.pop().run();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean holdsOne(File folder) {
    return Stream.ofNullable(folder.list()).flatMap(Stream::of).anyMatch(names);
  }

  /** Return what goes on the PATH in a folder's place. */
  private String onPath(Path folder) throws IOException {
    String known = replacedFolders.get(folder.toRealPath());
    if (known == null) {
      Path other = Files.createTempDirectory(scratch.path(), "path");
      fill(other, folder, kind == Kind.MISSING);
      known = kind == Kind.MISSING ? other.toString() : other + ":" + folder;
      replacedFolders.put(folder.toRealPath(), known);
    }
    return known;
  }

  private void replaceInTree(Path folder) throws IOException {
    Path parent = requireNonNull(folder.getParent());
    if (Files.isSymbolicLink(parent)) {
      Path real = parent.toRealPath();
      Path target = Files.readSymbolicLink(parent);
      Files.delete(parent);
      undo.push(() -> Files.createSymbolicLink(emptied(parent), target));
      Files.createDirectory(parent);
      for (Path entry : Disk.list(real)) {
        Files.createSymbolicLink(parent.resolve(entry.getFileName()), entry);
      }
    }
    // It stays at the same depth, since the programs in it find their files by relative paths.
    Path aside = Files.move(folder, parent.resolve(".phax-real-bin"));
    undo.push(() -> Files.move(aside, emptied(folder)));
    fill(Files.createDirectory(folder), aside, true);
  }

  /** Link a stand-in for each of a real folder's named programs and, if asked, link the rest. */
  private void fill(Path folder, Path real, boolean withTheRest) throws IOException {
    Path script =
        Files.writeString(Files.createTempFile(scratch.path(), "stand-in", ""), script(real));
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    for (Path entry : Disk.list(real)) {
      boolean replaced =
          names.test(String.valueOf(entry.getFileName()))
              && Files.isExecutable(entry)
              && !Files.isDirectory(entry);
      if (replaced ? kind != Kind.MISSING : withTheRest) {
        Files.createSymbolicLink(folder.resolve(entry.getFileName()), replaced ? script : entry);
      }
    }
  }

  private String script(Path real) {
    String own = ShellWord.quote(scratch.path().toString());
    String once = ONCE.formatted(ShellWord.quote(PATH));
    String program = ShellWord.quote(real.toString()) + "/\"${0##*/}\" \"$@\"";
    String file = own + "/printed/$$";
    return "#!/bin/sh\necho \"${0##*/}\" >>"
        + own
        + "/started\n"
        + switch (kind) {
          case WATCHED -> once + "exec " + program;
          case RECORDED -> once + program + " >" + file + "; set -- $?; cat " + file + "; exit $1";
          case CRASHING, MISSING ->
              "echo \"${0##*/}: made to crash by phax-conformance\" >&2; exit 70";
        };
  }

  private static Path emptied(Path path) throws IOException {
    Disk.deleteTree(path);
    return path;
  }

  private static String read(Path file) {
    return new String(UserFiles.read(file, file.toString()), UTF_8);
  }
}
