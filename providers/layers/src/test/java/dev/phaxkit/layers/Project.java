package dev.phaxkit.layers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.hooks.ArchitectureHook;
import dev.phaxkit.layers.hooks.Checks;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A scratch repository, and phax-layers' answers about it. */
final class Project {
  static final String ROOT = "src/main/java/";

  final Path root;

  Project(Path root) throws Exception {
    this.root = root;
    assertThat(new ProcessBuilder("git", "init", "-q").directory(root.toFile()).start().waitFor())
        .isZero();
  }

  Project write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
    return this;
  }

  /** Write a class under src/main/java, with its imports on lines 2 and up. */
  Project type(String name, String... imports) throws IOException {
    return typeIn(ROOT, name, imports);
  }

  Project typeIn(String sourceRoot, String name, String... imports) throws IOException {
    int dot = name.lastIndexOf('.');
    return write(
        sourceRoot + name.replace('.', '/') + ".java",
        "package "
            + name.substring(0, dot)
            + ";\n"
            + Stream.of(imports).map(each -> "import " + each + ";\n").collect(joining())
            + "public class "
            + name.substring(dot + 1)
            + " {}\n");
  }

  /** Write the rules, given the entries of their parts with single quotes. */
  Project rules(String parts) throws IOException {
    return write(RulesFile.NAME, ("{'version': 1, 'parts': {" + parts + "}}").replace('\'', '"'));
  }

  Codebase repository() throws Exception {
    return Codebase.around(root);
  }

  ArchitectureReport architecture(String... paths) throws Exception {
    return ArchitectureHook.report(repository(), ArchitectureRequest.of(paths));
  }

  List<String> ids(String... paths) throws Exception {
    return architecture(paths).parts().stream().map(Part::id).sorted().toList();
  }

  List<Diagnostic> diagnostics() throws Exception {
    return Checks.diagnostics(repository(), line -> {});
  }

  /** Return each diagnostic as its rule, file name and line. */
  List<String> breaches() throws Exception {
    return diagnostics().stream()
        .map(each -> each.rule() + " " + Tree.name(each.location().toString()))
        .toList();
  }
}
