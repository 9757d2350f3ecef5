package dev.phaxkit.conformance.internal.provider.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The size and time of every file under a folder. */
record Snapshot(Map<Path, String> files) {
  static final Snapshot EMPTY = new Snapshot(Map.of());

  /** Git, an IDE and the build that runs the kit write in these at any moment. */
  private static final Set<String> BUSY =
      Set.of(
          ".git",
          ".idea",
          ".gradle",
          "surefire",
          "surefire-reports",
          "failsafe-reports",
          "test-results");

  static Snapshot of(Path root) {
    Map<Path, String> files = new HashMap<>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return !folder.equals(root) && BUSY.contains(String.valueOf(folder.getFileName()))
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              files.put(
                  root.relativize(file),
                  attributes.size() + " " + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Snapshot(files);
  }

  /** List the files that were written or removed. */
  List<String> changesSince(Snapshot before) {
    return Stream.concat(files.keySet().stream(), before.files.keySet().stream())
        .filter(file -> !Objects.equals(files.get(file), before.files.get(file)))
        .map(Path::toString)
        .distinct()
        .sorted()
        .toList();
  }
}
