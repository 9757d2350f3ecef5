package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.core.process.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The size and time of each file in a working tree that git does not ignore. */
record Snapshot(Map<String, Snapshot.State> files) {
  record State(long size, long modifiedNanos) {}

  private static final int WORTH_MORE_CORES = 1000;

  /** An IDE and the build that runs the kit write in these at any moment. */
  private static final Pattern BUSY =
      Pattern.compile(
          "(?:^|/)(?:\\.idea|\\.gradle|surefire|surefire-reports|failsafe-reports|test-results)/");

  static Snapshot of(CheckedRepository tree) {
    Map<String, State> files = new ConcurrentHashMap<>();
    add(tree, "", files);
    return new Snapshot(files);
  }

  /** List the files that were created, changed or deleted, each with what happened to it. */
  List<String> changesSince(Snapshot before) {
    // A concurrent map's equals would go through both maps.
    if (files.size() == before.files.size()
        && files.entrySet().containsAll(before.files.entrySet())) {
      return List.of();
    }
    return Stream.concat(files.keySet().stream(), before.files.keySet().stream())
        .filter(file -> !Objects.equals(files.get(file), before.files.get(file)))
        .filter(file -> !BUSY.matcher(file).find())
        .distinct()
        .sorted()
        .map(
            file ->
                file
                    + (!files.containsKey(file)
                        ? " (deleted)"
                        : before.files.containsKey(file) ? " (changed)" : " (created)"))
        .toList();
  }

  private static void add(CheckedRepository tree, String prefix, Map<String, State> files) {
    List<String> names = tree.listFiles();
    (names.size() < WORTH_MORE_CORES ? names.stream() : names.parallelStream())
        .forEach(name -> add(tree, prefix, name, files));
  }

  private static void add(
      CheckedRepository tree, String prefix, String name, Map<String, State> files) {
    try {
      Path file = tree.root().resolve(name);
      BasicFileAttributes found =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (!found.isDirectory()) {
        files.put(
            prefix + name,
            new State(found.size(), found.lastModifiedTime().to(TimeUnit.NANOSECONDS)));
      } else if (isRootOfARepository(tree.movedTo(file))) {
        // git lists a submodule or a nested repository as one entry.
        add(tree.movedTo(file), prefix + name.replaceFirst("/?$", "/"), files);
      }
    } catch (IOException | InvalidPathException deletedOrUnnameable) {
      // git still lists a tracked file that is gone. Its absence here is what shows the deletion.
    }
  }

  private static boolean isRootOfARepository(CheckedRepository folder) {
    Outcome wayUp = folder.workspace().git().attempt("rev-parse", "--show-cdup");
    return wayUp.succeeded() && wayUp.stdoutText().isBlank();
  }
}
