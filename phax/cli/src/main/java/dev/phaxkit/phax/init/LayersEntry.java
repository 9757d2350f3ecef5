package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Ecosystem;
import dev.phaxkit.core.project.Projects;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Declare phax-layers, if the repository has production code that it can read. */
final class LayersEntry {
  static final String RULES_FILE = "phax-layers.json";

  // With no part named, the only rule is that a change adds no cycle.
  private static final String FIRST_RULES =
      "{\n  \"version\": 2,\n  \"tolerate\": \"existing\",\n  \"parts\": {}\n}\n";
  private static final Pattern MAIN_ROOT = Pattern.compile("src/\\w*[mM]ain/(?:java|kotlin)/");
  private static final Pattern NOT_PRODUCTION =
      Pattern.compile(
          "(?i)(?:^|/)(?:\\.[^/]*|[^/]*test[^/]*|resources|generated[^/]*|target|build|buildSrc|out"
              + "|node_modules|fixtures|docs?|examples?|samples?|jmh|it/java)/");

  private static final Set<Ecosystem> READ = Set.of(Ecosystem.NODE, Ecosystem.PYTHON, Ecosystem.GO);

  private LayersEntry() {}

  static void add(Projects projects, ConfigDraft draft) {
    Optional<String> source =
        projects.root().files().stream()
            .filter(LayersEntry::isJvmSource)
            .findFirst()
            .or(
                () ->
                    projects.all().stream()
                        .filter(project -> READ.contains(project.ecosystem()))
                        .flatMap(
                            project -> project.sources().stream().map(project.folder()::fromRoot))
                        .findFirst());
    if (source.isPresent()) {
      draft.found("code for phax-layers", source.get());
      for (HookSpec hook : List.of(Hooks.ARCHITECTURE, Hooks.ORIENT, Hooks.BRIEF)) {
        draft.hook(hook, "phax-layers " + hook.id());
      }
      draft.reportStep(CheckKind.LAYERS, "phax-layers gate-report");
      draft.file(RULES_FILE, FIRST_RULES);
    }
  }

  /** phax-layers reads Java and Kotlin however they are built, so they need no project. */
  private static boolean isJvmSource(String file) {
    if ((!file.endsWith(".java") && !file.endsWith(".kt")) || file.endsWith("-info.java")) {
      return false;
    }
    Matcher root = MAIN_ROOT.matcher(file);
    return !NOT_PRODUCTION.matcher(root.find() ? file.substring(0, root.start()) : file).find();
  }
}
