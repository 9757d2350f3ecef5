package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.language.Example;
import dev.phaxkit.layers.language.FolderSurvey;
import dev.phaxkit.layers.language.ImportingFile;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.language.MemberPatterns;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The packages and sources of a tree's TypeScript and JavaScript. */
final class TypeScriptSurvey extends FolderSurvey {
  private static final Set<String> TEST_FOLDERS =
      Set.of("test", "tests", "testdata", "e2e", "__tests__", "__mocks__", "__fixtures__");
  private static final Set<String> TEST_MARKS =
      Set.of("test", "spec", "test-d", "spec-d", "e2e", "e2e-spec", "cy", "stories", "bench");
  private static final Set<String> TEST_RUNNERS =
      Set.of("jest", "vitest", "playwright", "cypress", "karma");

  private final Map<String, NpmPackage> packages = new HashMap<>();
  private final ScriptResolver resolver;

  TypeScriptSurvey(Tree tree, SourceLanguage language, Scans<Imports> scans, List<String> files) {
    super(tree, language, scans);
    JsonManifests json = new JsonManifests(tree, this);
    List<String> manifests = tree.named(NpmPackage.FILE);
    manifests.removeIf(file -> file.contains("node_modules/"));
    manifests.sort((a, b) -> a.length() - b.length());
    List<NpmPackage> all =
        Workers.map(
            manifests,
            (file, buffer) -> json.read(file, value -> NpmPackage.of(Tree.parent(file), value)));
    MemberPatterns patterns = Workspaces.members(tree, all, json, this);
    List<NpmPackage> projects = new ArrayList<>();
    Set<String> members = new HashSet<>();
    for (NpmPackage each : all) {
      packages.put(each.folder(), each);
      boolean isListed = patterns.lists(each.folder());
      if (isListed) {
        members.add(each.folder());
      }
      if (isProject(each.folder(), isListed) && (isListed || !isMarker(each))) {
        projects.add(each);
        addProject(each.folder(), new Manifest(each.name(), each.description(), isListed));
      }
    }
    addFiles(files);
    this.resolver = new ScriptResolver(tree, packages, projects, members, json);
  }

  /** Tell whether a package.json inside another package only sets options, such as {@code type}. */
  private boolean isMarker(NpmPackage manifest) {
    return manifest.name().isEmpty()
        && manifest.dependencies().isEmpty()
        && Tree.names(manifest.folder()).contains("src");
  }

  @Override
  protected Role roleOfFolder(String project, String path) {
    List<String> names = Tree.names(path);
    if (names.contains("node_modules")) {
      return Role.LIBRARY;
    }
    // Deeper down, a hidden folder such as routes/.well-known holds the product's own code.
    if (path.startsWith(".")) {
      return Role.HIDDEN;
    }
    if (!names.isEmpty() && names.get(0).equals("dist")) {
      return Role.OUTPUT;
    }
    return Collections.disjoint(TEST_FOLDERS, names) ? Role.PRODUCTION : Role.TEST;
  }

  @Override
  protected Role roleOfFile(String name) {
    int last = name.lastIndexOf('.');
    int dot = name.indexOf('.');
    if (dot < last && TEST_RUNNERS.contains(name.substring(0, dot)) && isSetting(name, dot)) {
      return Role.TEST;
    }
    while (dot < last) {
      int next = name.indexOf('.', dot + 1);
      String mark = name.substring(dot + 1, next);
      if (TEST_MARKS.contains(mark)) {
        return Role.TEST;
      } else if (mark.equals("min") && next == last) {
        return Role.OUTPUT;
      }
      dot = next;
    }
    return Role.PRODUCTION;
  }

  /** Tell whether a name goes on as that of jest.config.js, karma.conf.js or vitest.setup.ts. */
  private static boolean isSetting(String name, int dot) {
    return name.startsWith(".conf", dot) || name.startsWith(".setup.", dot);
  }

  /** The sources lie in {@code src}, or else in the folder of the package's main file. */
  @Override
  protected Set<String> containersIn(String project) {
    String prefix = Tree.prefix(project);
    NpmPackage manifest = packages.get(project);
    if (manifest != null && tree.under(prefix + "src").isEmpty()) {
      for (String folder : List.of("source", "lib")) {
        if (!manifest.entries().isEmpty() && !tree.under(prefix + folder).isEmpty()) {
          return Set.of(prefix + folder);
        }
      }
    }
    return Set.of(prefix + "src");
  }

  @Override
  protected String projectKind() {
    return "npm package";
  }

  @Override
  protected void resolve(ImportingFile file) {
    resolver.resolve(file);
  }

  // Node's own modules have two names, such as fs and node:fs.
  @Override
  protected Optional<String> nameUnder(String prefix, String file, Import imported) {
    String name = withoutNode(ScriptResolver.withoutBundlerHints(imported.module()));
    boolean isUnder = isUnder(withoutNode(prefix), '/', name) && !ScriptResolver.isRelative(name);
    return isUnder ? Optional.of(name) : Optional.empty();
  }

  private static String withoutNode(String name) {
    return name.startsWith("node:") ? name.substring("node:".length()) : name;
  }

  @Override
  public Optional<String> summary(String folder) {
    return Optional.empty();
  }

  @Override
  public Optional<Example> exampleOfUse(SourceFile user, SourceFile used) {
    String target = beside(used, "phaxScenarioTarget");
    String path =
        Path.of("/" + Tree.parent(user.path())).relativize(Path.of("/" + target)).toString();
    Example example = example(user, path.startsWith("../") ? path : "./" + path);
    return Optional.of(example.with(target, "// The file that may not be used.\n"));
  }

  @Override
  public Example exampleOfImport(SourceFile user) {
    return example(user, "node:fs");
  }

  private static Example example(SourceFile user, String imported) {
    String path = beside(user, "phaxScenarioUser");
    String text = "import \"" + imported + "\"; // " + Example.MARK + "\n";
    boolean isComponent = ComponentScripts.isComponent(Tree.extension(path));
    return new Example(
        path, imported, Map.of(path, isComponent ? "<script>\n" + text + "</script>\n" : text));
  }

  private static String beside(SourceFile place, String name) {
    return Tree.prefix(Tree.parent(place.path())) + name + "." + Tree.extension(place.path());
  }
}
