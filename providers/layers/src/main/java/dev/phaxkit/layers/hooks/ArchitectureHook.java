package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.InnerFolders;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.model.Unchecked;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.QuickGlob;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Describe the parts, which way they depend on each other, and their rules. */
public final class ArchitectureHook {
  // The body goes into a prompt, so every list in it has a limit.
  private static final int MAX_LINES = 150;
  private static final int MAX_UNCHECKED_LINES = 15;
  private static final int MAX_NAMES = 12;
  private static final int MAX_PARTS_IN_DETAIL = 30;
  private static final int MAX_PARTS_WITH_FOLDERS = 5;

  private final Codebase repository;
  private final Dependencies dependencies;
  private final ArchitectureRequest request;
  private final Collection<Layer> asked;

  /** The ids of the asked parts that have files, lowest first. */
  private final List<String> shown;

  private final StringBuilder body = new StringBuilder();

  private ArchitectureHook(Codebase repository, ArchitectureRequest request) {
    this.repository = repository;
    this.dependencies = new Dependencies(repository);
    this.request = request;
    this.asked =
        request.isWholeRepository()
            ? repository.layers()
            : repository.holding(request.files()).keySet();
    this.shown = dependencies.lowestFirst(withFiles(asked));
  }

  public static ArchitectureReport report(Codebase repository, ArchitectureRequest request) {
    return new ArchitectureHook(repository, request).report();
  }

  private List<String> withFiles(Collection<Layer> layers) {
    List<String> ids = new ArrayList<>();
    for (Layer layer : layers) {
      if (!repository.files(layer).isEmpty()) {
        ids.add(layer.id());
      }
    }
    return ids;
  }

  private ArchitectureReport report() {
    Optional<String> name = repository.layout().name();
    body.append("# Architecture").append(name.isPresent() ? " — " + name.get() : "");
    body.append("\n\n").append(summary()).append('\n');
    describeDependencies();
    if (!request.isWholeRepository() && shown.size() <= MAX_PARTS_WITH_FOLDERS) {
      shown.forEach(this::describeFolders);
    }
    describeRules();
    describeUnchecked();
    return ArchitectureReport.of(body.toString(), parts());
  }

  private String summary() {
    int all = withFiles(repository.layers()).size();
    String versionNote =
        repository.rules().isVersionOne()
            ? " " + RulesFile.NAME + " has version 1, so only Java and Kotlin are read."
            : "";
    if (all == 0) {
      return "No project and no source in Java, Kotlin, TypeScript, JavaScript, Python or Go was found."
          + " Read the code and its documentation instead."
          + versionNote;
    }
    String scope =
        request.isWholeRepository()
            ? Words.count(all, "part") + " and " + sourceCounts() + "."
            : "The paths lie in " + shown.size() + " of " + Words.count(all, "part") + ".";
    return scope
        + " Dependencies are read from the production sources; tests may use anything. "
        + (repository.rules().parts().isEmpty()
            ? "No rules are declared, so keep to today's directions. "
            : "")
        + "Add no cycle between parts."
        + versionNote;
  }

  private String sourceCounts() {
    Set<String> extensions = new HashSet<>();
    Set<String> languages = new TreeSet<>();
    int count = 0;
    for (SourceFile source : dependencies.sources()) {
      String extension = Tree.extension(source.path());
      if (source.isRead() && extensions.add(extension)) {
        languages.add(
            repository
                .layout()
                .languageOf(source.path())
                .orElseThrow()
                .extensions()
                .get(extension));
      }
      count += source.isRead() ? 1 : 0;
    }
    return Words.count(
        count, "production " + (count == 0 ? "source" : Words.all(languages)) + " file");
  }

  private void describeDependencies() {
    DependencyLines lines = new DependencyLines(repository.layout(), dependencies);
    if (shown.size() <= MAX_PARTS_IN_DETAIL) {
      List<String> details = new ArrayList<>();
      for (String id : shown) {
        details.add(lines.inDetail(id, !request.isWholeRepository()));
      }
      section("Dependencies, lowest part first", details, MAX_LINES);
    } else {
      section("Most used parts", lines.mostUsed(shown), MAX_LINES);
      section(
          "Dependencies, lowest part first, without those that follow from others",
          lines.grouped(shown),
          MAX_LINES);
    }
    List<String> cycles = new ArrayList<>();
    for (Set<String> cycle : dependencies.cycles(shown)) {
      cycles.add(DependencyLines.cycle(cycle));
    }
    section("Cycles", cycles, MAX_LINES);
  }

  private void describeFolders(String id) {
    List<SourceFile> sources = dependencies.sourcesOf(id);
    if (sources.size() >= InnerFolders.LARGE) {
      InnerFolders folders = new InnerFolders(sources, request.files());
      if (folders.byFolder().size() > 1) {
        FolderLines lines = new FolderLines(folders);
        section(lines.heading(id), lines.lines(), MAX_LINES);
      }
    }
  }

  private void describeRules() {
    boolean inDetail = shown.size() <= MAX_PARTS_IN_DETAIL;
    List<String> planned = new ArrayList<>();
    List<String> rules = new ArrayList<>();
    int limited = 0;
    for (Layer layer : asked) {
      if (repository.files(layer).isEmpty()) {
        planned.add(Words.code(layer.id()) + ": " + Words.codes(layer.globs(), MAX_NAMES));
      }
      limited += layer.rules().mayUse().isPresent() ? 1 : 0;
      for (Optional<String> rule :
          List.of(
              inDetail ? layer.useRule() : Optional.<String>empty(),
              layer.importRule(),
              layer.contentRule())) {
        if (rule.isPresent()) {
          rules.add(rule.get() + ".");
        }
      }
      for (String note : layer.rules().notes()) {
        rules.add(layer.id() + ": " + Words.line(note));
      }
    }
    if (!inDetail && limited > 0) {
      rules.add(
          0,
          Words.count(limited, "part")
              + " may use only the parts that their rules list. Ask about a path to see its list.");
    }
    if (repository.rules().tolerateExisting()) {
      rules.add(0, "Existing breaches are tolerated. Only new ones fail the gate.");
    }
    section("Planned parts, with no file yet", planned, MAX_LINES);
    section("Rules, from " + Words.code(RulesFile.NAME), rules, MAX_LINES);
  }

  private void describeUnchecked() {
    List<String> lines = new ArrayList<>();
    for (Unchecked.Group group :
        Unchecked.byPart(repository, Unchecked.in(repository, dependencies))) {
      if (request.isWholeRepository() || group.part().filter(asked::contains).isPresent()) {
        lines.add(group.summary(Words::code) + ".");
      }
    }
    section("What is not checked", lines, MAX_UNCHECKED_LINES);
  }

  /**
   * List the asked parts. Their files may match the globs of a part around them, which is listed
   * too.
   */
  private List<Part> parts() {
    Set<String> ids = new LinkedHashSet<>(shown);
    if (!request.isWholeRepository()) {
      for (Layer layer : repository.layers()) {
        if (!repository.files(layer).isEmpty() && coversAnAskedFile(layer)) {
          ids.add(layer.id());
        }
      }
    }
    List<Part> parts = new ArrayList<>();
    for (String id : ids) {
      parts.add(PartDescriptions.of(repository.layer(id), repository, dependencies.sourcesOf(id)));
    }
    return parts;
  }

  private boolean coversAnAskedFile(Layer layer) {
    return layer.globs().stream()
        .map(QuickGlob::new)
        .anyMatch(glob -> request.files().stream().anyMatch(glob::matches));
  }

  private void section(String heading, List<String> lines, int limit) {
    if (!lines.isEmpty()) {
      body.append("\n## ").append(heading).append("\n\n");
    }
    for (String line : lines.subList(0, Math.min(limit, lines.size()))) {
      body.append("- ").append(line).append('\n');
    }
    if (lines.size() > limit) {
      body.append("- … and ")
          .append(lines.size() - limit)
          .append(" more: ask about a narrower path.\n");
    }
  }
}
