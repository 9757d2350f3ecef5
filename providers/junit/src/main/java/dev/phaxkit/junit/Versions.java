package dev.phaxkit.junit;

import dev.phaxkit.junit.source.Framework;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads test files as they are on disk, and as they were at a commit. */
record Versions(WorkTree tree, Framework framework) {
  private static final long MAX_BYTES = 16 << 20;

  /** Return a declared file's path from the root, or refuse a file that cannot be judged. */
  String pathOf(String declared) {
    Path file = tree.root().resolve(declared.replace('\0', '?')).normalize();
    if (!file.startsWith(tree.root())) {
      throw new DeclineException(
          declared + " is outside the working tree", "Correct the plan's acceptance test files.");
    }
    if (!framework.language().isOf(file.toString())) {
      throw new DeclineException(
          declared + " is not a source file that --mark " + framework + " can read",
          "List only test files under `Acceptance test files` in the plan, or correct --mark.");
    }
    return tree.root().relativize(file).toString();
  }

  Optional<TestFile> onDisk(String path) throws IOException {
    Path file = tree.root().resolve(path);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    if (Files.size(file) > MAX_BYTES) {
      throw new DeclineException(
          path + " is over the limit of 16 MiB for a test file", "Move its data to another file.");
    }
    return Optional.of(new TestFile(path, Files.readAllBytes(file), framework));
  }

  /** Return the file at a commit. One that did not exist then is empty. */
  TestFile at(String commit, String path) throws IOException, InterruptedException {
    return new TestFile(path, tree.readAt(commit, path).orElse(new byte[0]), framework);
  }
}
