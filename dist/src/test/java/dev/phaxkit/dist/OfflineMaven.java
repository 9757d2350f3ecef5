package dev.phaxkit.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Build a generated project from what this build has downloaded, and add nothing to that. */
final class OfflineMaven {
  private OfflineMaven() {}

  static Ran verify(Sandbox box, String folder) throws IOException {
    return run(box, "--file", folder, "verify");
  }

  /** Use a local repository that links to everything in the real one but our own artifacts. */
  static Ran run(Sandbox box, String... arguments) throws IOException {
    Path real = Checkout.MAVEN_CACHE;
    Path local = Files.createTempDirectory(Checkout.ROOT.resolve("dist/target"), "repository");
    link(real, local, "dev");
    if (Files.isDirectory(real.resolve("dev"))) {
      link(real.resolve("dev"), Files.createDirectory(local.resolve("dev")), "phaxkit");
    }
    try {
      Stream<String> maven =
          Stream.of(
              "mvn",
              "--batch-mode",
              "--offline",
              "-Daether.offline.protocols=file",
              "-Dmaven.repo.local=" + local);
      return box.run(Stream.concat(maven, Stream.of(arguments)).toArray(String[]::new));
    } finally {
      box.run("rm", "-rf", local.toString()).ok();
    }
  }

  private static void link(Path from, Path to, String except) throws IOException {
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.filter(each -> !each.endsWith(except)).toList()) {
        Files.createSymbolicLink(to.resolve(child.getFileName()), child);
      }
    }
  }
}
