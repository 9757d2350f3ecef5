package dev.phaxkit.conformance.internal.host.sandbox;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.core.process.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs of this machine that a case may run. No coding agent is among them. */
public final class SandboxPrograms {
  private static final List<String> REQUIRED = List.of("sh", "git");
  private static final List<String> ALLOWED =
      FixtureFiles.resource("sh/tools.txt")
          .lines()
          .filter(line -> !line.startsWith("#"))
          .flatMap(line -> Stream.of(line.split(" ", -1)))
          .toList();

  private SandboxPrograms() {}

  /**
   * Fill a folder with links to these programs. A case's PATH has it in place of the system's
   * folders.
   */
  static void link(Path folder) throws IOException {
    Programs programs = Programs.from(Path.of("").toAbsolutePath());
    Files.createDirectory(folder);
    Files.createSymbolicLink(folder.resolve("java"), javaHome().resolve("bin/java"));
    for (String name : ALLOWED) {
      Optional<Path> program = programs.find(name);
      if (program.isPresent()) {
        Files.createSymbolicLink(folder.resolve(name), program.get());
      } else if (REQUIRED.contains(name)) {
        throw new CannotTestException("host cases need " + name + ", which is not on PATH");
      }
    }
  }

  static Path javaHome() {
    return Path.of(System.getProperty("java.home"));
  }

  /** Rewrite a command so that it means the same from any directory and on any PATH. */
  public static List<String> absolute(List<String> command, Path directory) {
    if (command.isEmpty()) {
      throw new CannotTestException("no phax to test: give its command");
    }
    Programs programs = Programs.from(directory.toAbsolutePath());
    Optional<String> problem = programs.problem(command);
    if (problem.isPresent()) {
      throw new CannotTestException("cannot start the phax to test: " + problem.get());
    }
    List<String> words = new ArrayList<>();
    words.add(programs.find(command.get(0)).orElseThrow().toString());
    for (String word : command.subList(1, command.size())) {
      File file = new File(directory.toAbsolutePath().toFile(), word);
      words.add(!word.startsWith("/") && file.isFile() ? file.getPath() : word);
    }
    return words;
  }
}
