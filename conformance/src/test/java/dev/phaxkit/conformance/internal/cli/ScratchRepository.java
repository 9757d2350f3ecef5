package dev.phaxkit.conformance.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.Documents;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.rules.BrokenProvider;
import dev.phaxkit.core.tree.Git;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A small git repository in which the kit's command line runs in-process. */
public final class ScratchRepository {
  /** What a command left. */
  public record Ran(int exit, String out, String err) {
    public Ran exits(int expected) {
      assertThat(exit).as("exit code, after:%n%s%s", out, err).isEqualTo(expected);
      return this;
    }
  }

  private final Path root;
  private final Path outside;

  public ScratchRepository(Path temporary) throws IOException {
    outside = temporary.toRealPath();
    root = Files.createDirectories(outside.resolve("repo"));
    git("init", "--quiet");
    write("README.md", "# Scratch\n").write("src/a.txt", "a\n").write("docs/b.md", "b\n");
  }

  public Path root() {
    return root;
  }

  public Path outside(String name) {
    return outside.resolve(name);
  }

  public void git(String... arguments) {
    new Git(root).run(arguments);
  }

  public ScratchRepository write(String path, String text) throws IOException {
    OutputFiles.write(root.resolve(path), text);
    return this;
  }

  public String read(String path) throws IOException {
    return Files.readString(root.resolve(path));
  }

  /** Write {@code ./p.sh HOOK}, from the functions that the broken providers use. */
  public ScratchRepository provider(String script) throws IOException {
    write("p.sh", "#!/bin/sh\n" + BrokenProvider.functions() + script + "\n");
    assertThat(root.resolve("p.sh").toFile().setExecutable(true)).isTrue();
    return this;
  }

  public Ran kit(String... arguments) {
    return kitReading("", arguments);
  }

  public Ran kitReading(String stdin, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            List.of(arguments),
            new Console(root, new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err, false));
    return new Ran(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Check {@code ./p.sh} as one hook. */
  public Ran check(String hook, String... options) {
    List<String> arguments =
        new ArrayList<>(
            List.of("check", "--hook", hook, "--json", outside("last.json").toString()));
    arguments.addAll(List.of(options));
    arguments.addAll(List.of("--", "./p.sh", hook));
    return kit(arguments.toArray(String[]::new));
  }

  /** Return the cases of the last {@link #check}. */
  public List<Map<String, String>> cases() throws IOException {
    return Documents.read(
        Files.readAllBytes(outside("last.json")),
        "last.json",
        report -> {
          report.ignoreRest();
          return report
              .get("cases")
              .list(test -> test.object(fields -> fields.each(value -> value.raw().toString())));
        });
  }

  public List<String> idsThat(String status) throws IOException {
    return cases().stream()
        .filter(test -> test.get("status").equals(status))
        .map(test -> test.get("id"))
        .toList();
  }
}
