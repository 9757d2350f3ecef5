package dev.phaxkit.layers.python;

import dev.phaxkit.layers.language.Example;
import dev.phaxkit.layers.language.FolderSurvey;
import dev.phaxkit.layers.language.ImportingFile;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.language.Link;
import dev.phaxkit.layers.language.MemberPatterns;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The projects and packages of a tree's Python code. */
final class PythonSurvey extends FolderSurvey {
  private static final Set<String> LIBRARY_FOLDERS =
      Set.of("site-packages", "node_modules", "__pypackages__");

  private final Map<String, PythonManifest> projects = new TreeMap<>();
  private final PythonManifest loose;
  private final PythonModules modules;

  PythonSurvey(Tree tree, SourceLanguage language, Scans<Imports> scans, List<String> files) {
    super(tree, language, scans);
    Set<String> folders = new TreeSet<>();
    for (String manifest : PythonManifest.MANIFESTS) {
      for (String file : tree.named(manifest)) {
        // In a package, setup.py is just a module.
        if (!manifest.equals("setup.py")
            || !tree.has(Tree.prefix(Tree.parent(file)) + "__init__.py")) {
          folders.add(Tree.parent(file));
        }
      }
    }
    MemberPatterns members = new MemberPatterns();
    for (String folder : folders) {
      boolean isListed = members.lists(folder);
      if (isProject(folder, isListed)) {
        PythonManifest project = new PythonManifest(tree, folder, this);
        projects.put(folder, project);
        members.add(folder, project.members);
        addProject(folder, new Manifest(project.name, project.description, isListed));
      }
    }
    this.loose = projects.containsKey("") ? projects.get("") : new PythonManifest(tree, "", this);
    addFiles(files);
    this.modules = new PythonModules(tree, files, projects, loose);
  }

  @Override
  protected Role roleOfFolder(String project, String path) {
    List<String> names = Tree.names(path);
    if (!Collections.disjoint(LIBRARY_FOLDERS, names)) {
      return Role.LIBRARY;
    }
    if (("/" + path).contains("/.")) {
      return Role.HIDDEN;
    }
    if ((path + "/").startsWith("build/lib/")) {
      return Role.OUTPUT;
    }
    // Inside a package, "test" may be code that ships, as django.test is.
    boolean isTopTest = !names.isEmpty() && List.of("test", "testing").contains(names.get(0));
    return isTopTest || names.contains("tests") ? Role.TEST : Role.PRODUCTION;
  }

  @Override
  protected Role roleOfFile(String name) {
    boolean isTest =
        name.startsWith("test_")
            || name.endsWith("_test.py")
            || name.equals("conftest.py")
            || name.equals("tests.py");
    return isTest ? Role.TEST : Role.PRODUCTION;
  }

  /**
   * The source roots are cut, and so is the main package: the only one, or the project's namesake.
   */
  @Override
  protected Set<String> containersIn(String folder) {
    PythonManifest project = projects.getOrDefault(folder, loose);
    Set<String> containers = new HashSet<>(project.roots);
    Set<String> packages = new TreeSet<>();
    Set<String> tops = new TreeSet<>();
    for (String file : sources()) {
      String root = Tree.innermost(project.roots, Tree.parent(file));
      String rest = Tree.below(root, file);
      if (projectOf(file).equals(folder) && rest.contains("/")) {
        String top = Tree.prefix(root) + rest.substring(0, rest.indexOf('/'));
        if (tops.add(top) && (!root.equals(folder) || modules.isPackage(top))) {
          packages.add(top);
        }
      }
    }
    String name = PythonManifest.normalized(project.name.orElse(""));
    Set<String> candidates = packages.isEmpty() ? tops : packages;
    for (String top : tops) {
      if (List.of(name, "_" + name).contains(PythonManifest.normalized(Tree.name(top)))
          || candidates.equals(Set.of(top))) {
        containers.add(top);
      }
    }
    return containers;
  }

  @Override
  protected String projectKind() {
    return "Python project";
  }

  @Override
  protected void resolve(ImportingFile file) {
    String root = modules.rootOf(file.path());
    for (Import each : file.imports()) {
      PythonModules.Found found = modules.find(file.path(), root, each);
      if (found != null) {
        file.add(Link.to(each.line(), found.name(), found.name(), found.file()));
      }
      if (found == null ? each.module().startsWith(".") : !found.exists()) {
        file.addUnresolved(each);
      }
    }
  }

  @Override
  protected Optional<String> nameUnder(String prefix, String file, Import imported) {
    String module = imported.module();
    if (module.startsWith(".")) {
      String path = modules.relativePath(file, module);
      module = path == null ? module : modules.nameOf(path);
    }
    if (isUnder(prefix, '.', module)) {
      return Optional.of(module);
    }
    return Optional.of(module + "." + imported.member()).filter(prefix::equals);
  }

  /** Read the docstring of a package. */
  @Override
  public Optional<String> summary(String folder) {
    if (!modules.isPackage(folder)) {
      return Optional.empty();
    }
    String text = tree.text(folder + "/__init__.py").replace("\r", "").stripLeading();
    int start = 0;
    while (start < text.length() && (text.charAt(start) == '#' || text.charAt(start) == '\n')) {
      start = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start) + 1;
    }
    int end = text.indexOf("\"\"\"", start + 3);
    return text.startsWith("\"\"\"", start) && end >= 0
        ? Words.firstSentence(
            text.substring(start + 3, end).strip().split("\n\\h*+(?:\n|[=~-]{3})", 2)[0])
        : Optional.empty();
  }

  @Override
  public Optional<Example> exampleOfUse(SourceFile user, SourceFile used) {
    // The new module is found wherever the one beside it is.
    String stem = used.path().substring(0, used.path().lastIndexOf('.'));
    String name = modules.nameOf(stem);
    PythonModules.Found found =
        modules.find(user.path(), modules.rootOf(user.path()), new Import(name, "", 1));
    if (found == null
        || !found.file().equals(used.path())
        || !name.matches("\\w++(?:\\.\\w++)++")) {
      return Optional.empty();
    }
    String imported = name.substring(0, name.lastIndexOf('.')) + ".phax_scenario_target";
    String target = Tree.prefix(Tree.parent(stem)) + "phax_scenario_target.py";
    return Optional.of(
        example(user, imported).with(target, "# The module that may not be used.\n"));
  }

  @Override
  public Example exampleOfImport(SourceFile user) {
    return example(user, "sqlite3");
  }

  private static Example example(SourceFile user, String imported) {
    String path = Tree.prefix(Tree.parent(user.path())) + "phax_scenario_user.py";
    return new Example(
        path, imported, Map.of(path, "import " + imported + "  # " + Example.MARK + "\n"));
  }
}
