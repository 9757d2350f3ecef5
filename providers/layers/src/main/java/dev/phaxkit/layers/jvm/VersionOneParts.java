package dev.phaxkit.layers.jvm;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.PartIds;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.tree.GlobLookup;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Find the parts that a rules file of version 1 names.
 *
 * <p>Version 1 had two ways to cut a tree. The first knew only Maven and Java, and made parts of a
 * Gradle build's packages. The second is today's. A file does not say which one it was written for,
 * so its ids and globs decide. Stored files depend on all of this: do not change it.
 */
public final class VersionOneParts {
  private static final Set<String> NOT_MODULES = Set.of("src", "target", "node_modules");
  private static final Pattern MAIN = Pattern.compile("(?s)(.*?/|)src/main/java[\\w-]*/");
  private static final Pattern OTHER_SET =
      Pattern.compile("(?:^|/)src/(?:main/|test/|it/|[^/]+/java/)");
  private static final Pattern SKIPPED =
      Pattern.compile(
          "(?:^|/)(?:\\.[^/]*|target|build|out|generated(?:-sources)?|node_modules|tests?|resources)/");

  private final Map<String, FoundPart> first;
  private final Map<String, FoundPart> current;
  private final Set<String> changed = new HashSet<>();

  private VersionOneParts(JvmSurvey survey, Map<String, FoundPart> current) {
    this.first = PartIds.assign(firstParts(survey.tree, survey.builds, survey.roots.all()));
    this.current = current;
    GlobLookup<String> before = index(first);
    GlobLookup<String> now = index(current);
    for (SourceFolder folder : survey.roots.production()) {
      for (String file : folder.files()) {
        String was = before.first(file);
        String is = now.first(file);
        if (was != null
            && !was.equals(is)
            && file.endsWith(".java")
            && JvmLanguage.needsPart(file)) {
          changed.add(was);
          changed.add(requireNonNullElse(is, was));
        }
      }
    }
  }

  /** Return the parts of the first way, by id, if these rules were written for them. */
  public static Optional<Map<String, FoundPart>> namedBy(
      List<PartRules> rules, LanguageSurvey survey, Map<String, FoundPart> current) {
    VersionOneParts parts = new VersionOneParts((JvmSurvey) survey, current);
    return parts.areNamedBy(rules) ? Optional.of(parts.first) : Optional.empty();
  }

  private boolean areNamedBy(List<PartRules> rules) {
    List<PartRules> pinned = rules.stream().filter(entry -> !entry.globs().isEmpty()).toList();
    // The ids whose files the rules leave to the layout.
    Set<String> found = new HashSet<>();
    for (PartRules entry : rules) {
      found.add(entry.id());
      found.addAll(entry.mayUse().orElse(Set.of()));
    }
    pinned.forEach(entry -> found.remove(entry.id()));
    return first.keySet().containsAll(found)
        && (found.stream().anyMatch(id -> changed.contains(id) || !current.containsKey(id))
            || pinned.stream().anyMatch(this::pinsAFirstPart));
  }

  private boolean pinsAFirstPart(PartRules entry) {
    FoundPart was = first.get(entry.id());
    FoundPart is = current.get(entry.id());
    return was != null
        && !Collections.disjoint(was.globs(), entry.globs())
        && (is == null
            || changed.contains(entry.id())
            || Collections.disjoint(is.globs(), entry.globs()));
  }

  private static GlobLookup<String> index(Map<String, FoundPart> parts) {
    GlobLookup<String> index = new GlobLookup<>();
    parts.forEach((id, part) -> index.add(part.globs(), id));
    return index;
  }

  private static List<FoundPart> firstParts(Tree tree, Builds builds, List<SourceFolder> sources) {
    Modules modules =
        new Modules(
            tree,
            builds,
            tree.named("pom.xml").stream()
                .filter(VersionOneParts::isModule)
                .map(Tree::parent)
                .toList());
    List<SourceFolder> standard = new ArrayList<>();
    List<SourceFolder> bare = new ArrayList<>();
    for (SourceFolder folder : sources) {
      List<String> files = folder.files().stream().filter(SourceFolder::isJava).toList();
      if (files.isEmpty()
          || !modules.owner(files.get(0)).isEmpty()
          || SKIPPED.matcher(folder.root()).find()) {
        continue;
      }
      SourceFolder java = new SourceFolder(folder.root(), folder.names(), 0, files);
      Matcher main = MAIN.matcher(folder.root());
      if (main.matches() && !OTHER_SET.matcher(main.group(1)).find()) {
        standard.add(java);
      } else if (!OTHER_SET.matcher(files.get(0)).find()) {
        bare.add(java);
      }
    }
    List<FoundPart> parts = new ArrayList<>(modules.parts(List.of()));
    parts.addAll(Packages.parts(tree, standard.isEmpty() ? bare : standard));
    return parts;
  }

  private static boolean isModule(String pom) {
    return Tree.names(pom).stream()
        .noneMatch(name -> NOT_MODULES.contains(name) || name.startsWith("."));
  }
}
