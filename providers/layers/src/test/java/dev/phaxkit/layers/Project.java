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
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A scratch repository, and phax-layers' answers about it. */
final class Project {
  static final String ROOT = "src/main/java/";

  final Path root;

  Project(Path root) throws Exception {
    this.root = root;
    git("init", "-q");
  }

  String git(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
    Collections.addAll(command, arguments);
    ToolRun run =
        Tool.of(command)
            .in(root)
            .withVariable("GIT_CONFIG_GLOBAL", "/dev/null")
            .withVariable("GIT_CONFIG_NOSYSTEM", "1")
            .run();
    assertThat(run.exitCode()).as(run.stderr()).isZero();
    return run.stdout().strip();
  }

  Project commit() throws Exception {
    git("add", "-A");
    git("commit", "-qm", "Commit");
    return this;
  }

  Project delete(String path) throws IOException {
    Files.delete(root.resolve(path));
    return this;
  }

  /** Write an empty Gradle build script in each of some folders. */
  Project gradle(String... folders) throws IOException {
    for (String folder : folders) {
      write(Tree.prefix(folder) + "build.gradle", "");
    }
    return this;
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
    return write(RulesFile.NAME, ("{'version': 2, 'parts': {" + parts + "}}").replace('\'', '"'));
  }

  /** Write the rules as {@link #rules} does, tolerating existing breaches. */
  Project tolerantRules(String parts) throws IOException {
    return write(
        RulesFile.NAME,
        ("{'version': 2, 'tolerate': 'existing', 'parts': {" + parts + "}}").replace('\'', '"'));
  }

  Project versionOneRules(String parts) throws IOException {
    return write(RulesFile.NAME, ("{'version': 1, 'parts': {" + parts + "}}").replace('\'', '"'));
  }

  /** Write a JSON file, given with single quotes. */
  Project json(String path, String text) throws IOException {
    return write(path, text.replace('\'', '"'));
  }

  /** Write an empty file at each of some paths. */
  Project touch(String... paths) throws IOException {
    for (String path : paths) {
      write(path, "");
    }
    return this;
  }

  /** Write a source, and return the files that it uses. */
  List<String> targetsOf(String path, String text) throws Exception {
    return write(path, text).repository().layout().read().stream()
        .filter(source -> source.path().equals(path))
        .findFirst()
        .orElseThrow()
        .links()
        .stream()
        .flatMap(link -> link.targets().stream())
        .toList();
  }

  String description(String id) throws Exception {
    return architecture().parts().stream()
        .filter(part -> part.id().equals(id))
        .findFirst()
        .orElseThrow()
        .description();
  }

  GateReport.Checked report(Optional<GateRequest> request) throws Exception {
    return (GateReport.Checked) Checks.report(repository(), request, line -> {});
  }

  List<String> notes() throws Exception {
    return report(Optional.empty()).review().stream().map(GateReport.ReviewNote::note).toList();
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
