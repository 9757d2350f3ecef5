package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.language.Example;
import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.language.Gap;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The modules, top packages and sources of a tree's JVM code. */
final class JvmSurvey implements LanguageSurvey {
  private static final String USER = "PhaxScenarioUser";
  private static final String USED = "PhaxScenarioTarget";

  final Tree tree;
  final Builds builds;
  final SourceRoots roots;
  private final Scans<JvmNames> scans;

  JvmSurvey(Tree tree, Builds builds, List<String> sources, Scans<JvmNames> scans) {
    this.tree = tree;
    this.builds = builds;
    this.roots = SourceRoots.find(tree, builds, sources);
    this.scans = scans;
  }

  @Override
  public Optional<String> name() {
    return builds.in("").name();
  }

  /** Find the modules, and then the top packages of the sources outside any module. */
  @Override
  public List<FoundPart> parts() {
    Modules modules = Modules.of(tree, builds);
    List<FoundPart> parts = new ArrayList<>(modules.parts(roots.production()));
    List<SourceFolder> outside = new ArrayList<>();
    for (SourceFolder folder : roots.production()) {
      if (modules.owner(folder.files().get(0)).isEmpty() && !Modules.isBuildLogic(folder.root())) {
        outside.add(folder);
      }
    }
    parts.addAll(Packages.parts(tree, outside));
    return parts;
  }

  @Override
  public List<String> filesToCut() {
    return List.of();
  }

  /** No top folder of another language's code may take in JVM code. */
  @Override
  public Set<String> containers() {
    Set<String> containers = new HashSet<>();
    for (SourceFolder folder : roots.production()) {
      containers.add(Tree.parent(folder.files().get(0)));
    }
    return containers;
  }

  @Override
  public Optional<String> summary(String folder) {
    return Optional.empty();
  }

  @Override
  public boolean isProduction(String source) {
    return !JvmLanguage.isDescriptor(source);
  }

  @Override
  public Map<String, String> skipped() {
    return roots.skipped();
  }

  @Override
  public List<Gap> brokenManifests() {
    return builds.broken();
  }

  @Override
  public List<SourceFile> read() {
    List<String> paths = new ArrayList<>();
    for (SourceFolder folder : roots.production()) {
      paths.addAll(folder.files());
    }
    Collections.sort(paths);
    TypeIndex index = new TypeIndex(builds);
    List<JvmFile> files =
        Workers.map(
            paths, (path, buffer) -> new JvmFile(path, scans.of(tree, path, buffer), index));
    for (JvmFile file : files) {
      index.add(file.path(), file.names());
    }
    return Workers.map(files, (file, buffer) -> file.resolved());
  }

  @Override
  public Optional<Example> exampleOfUse(SourceFile user, SourceFile used) {
    if (packageOf(user).isEmpty() || packageOf(used).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        example(user, packageOf(used) + "." + USED).with(beside(used, USED), text(used, USED, "")));
  }

  @Override
  public Example exampleOfImport(SourceFile user) {
    return example(user, "java.sql.Connection");
  }

  private static Example example(SourceFile user, String imported) {
    String path = beside(user, USER);
    String importLine = "import " + imported + "; // " + Example.MARK + "\n";
    return new Example(path, imported, Map.of(path, text(user, USER, importLine)));
  }

  /** Write text that is both Java and Kotlin. */
  private static String text(SourceFile place, String type, String importLine) {
    String packageLine = packageOf(place).isEmpty() ? "" : "package " + packageOf(place) + ";\n";
    return packageLine + importLine + "public class " + type + " {}\n";
  }

  private static String packageOf(SourceFile file) {
    return ((JvmFile) file).names().packageName();
  }

  private static String beside(SourceFile place, String type) {
    return Tree.prefix(Tree.parent(place.path())) + type + "." + Tree.extension(place.path());
  }
}
