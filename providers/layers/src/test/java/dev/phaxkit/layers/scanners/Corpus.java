package dev.phaxkit.layers.scanners;

import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.tree.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Source files to hold a scanner to: real ones, and programs that are made to mislead it. */
final class Corpus {
  private Corpus() {}

  /**
   * List the files in some folders that have certain extensions. The property {@code phax.corpus}
   * adds a folder of your own.
   */
  static List<Path> in(List<Path> folders, Set<String> extensions) throws IOException {
    List<Path> all = new ArrayList<>(folders);
    Optional.ofNullable(System.getProperty("phax.corpus")).map(Path::of).ifPresent(all::add);
    List<Path> files = new ArrayList<>();
    for (Path folder : all) {
      try (Stream<Path> paths = Files.walk(folder)) {
        paths
            .filter(path -> extensions.contains(Tree.extension(path.toString())))
            .filter(path -> Files.isRegularFile(path) && path.toFile().length() < 1 << 20)
            .filter(path -> !folder.relativize(path).startsWith("site-packages"))
            .sorted()
            .forEach(files::add);
      }
    }
    return files;
  }

  /** Write programs by a grammar among the test resources, with each extension in turn. */
  static void generate(Path folder, String grammar, int count, String... extensions)
      throws IOException {
    Grammar programs = new Grammar(grammar);
    Random random = new Random(26);
    for (int i = 0; i < count; i++) {
      String text = programs.program(random);
      Files.writeString(
          folder.resolve("P" + i + "." + extensions[i % extensions.length]),
          i % 5 == 0 ? text.replace("\n", "\r\n") : text);
    }
  }

  static SourceBytes read(Path file) throws IOException {
    try (InputStream input = Files.newInputStream(file)) {
      return new SourceBytes().read(input);
    }
  }
}
