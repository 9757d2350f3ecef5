package dev.phaxkit.hello;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A shell script under {@code src}, with its path from the root. */
record Script(String path, String text) {
  /** Read every script in the order of their paths, so that an answer is repeatable. */
  static List<Script> readAll(Path root) throws IOException {
    if (!Files.isDirectory(root.resolve("src"))) {
      throw new DeclineException("there is no src directory here: run from the repository's root");
    }
    List<Script> scripts = new ArrayList<>();
    try (Stream<Path> tree = Files.walk(root.resolve("src"))) {
      for (Path file : tree.sorted().toList()) {
        if (file.toString().endsWith(".sh") && Files.isRegularFile(file)) {
          String text = new String(Files.readAllBytes(file), UTF_8);
          scripts.add(new Script(root.relativize(file).toString(), text));
        }
      }
    }
    return scripts;
  }

  /** Return the core scripts that no script of the program loads. */
  static List<Script> unused(List<Script> scripts) {
    List<Script> program = scripts.stream().filter(each -> Folder.CLI.holds(each.path)).toList();
    return scripts.stream()
        .filter(each -> Folder.CORE.holds(each.path))
        .filter(core -> program.stream().noneMatch(each -> each.text.contains(core.path)))
        .toList();
  }

  /** Return the numbers, from 1, of the lines that hold some text. */
  List<Integer> linesWith(String part) {
    List<String> lines = text.lines().toList();
    return IntStream.rangeClosed(1, lines.size())
        .filter(number -> lines.get(number - 1).contains(part))
        .boxed()
        .toList();
  }
}
