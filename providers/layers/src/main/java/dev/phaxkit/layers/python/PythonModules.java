package dev.phaxkit.layers.python;

import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Find the file that a Python import names. */
final class PythonModules {
  /**
   * A module of the repository.
   *
   * @param exists false if it lies in one of our packages, but has no file: it may be generated
   */
  record Found(String name, String file, boolean exists) {}

  /**
   * A folder that imports start from.
   *
   * @param isCertain false if nothing says that the importer can see it
   */
  private record Root(String folder, boolean isCertain) {}

  private static final List<String> ENDINGS =
      List.of("/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx");

  private final Tree tree;
  private final Map<String, PythonManifest> projects;
  private final PythonManifest loose;
  private final Set<String> folders = new HashSet<>();

  /** For each first name of a module, the projects' roots that have it. */
  private final Map<String, Map<String, PythonManifest>> rootsByName = new HashMap<>();

  /**
   * @param projects by their folders
   * @param loose stands for the project of a file that is in none
   */
  PythonModules(
      Tree tree, List<String> files, Map<String, PythonManifest> projects, PythonManifest loose) {
    this.tree = tree;
    this.projects = projects;
    this.loose = loose;
    Map<String, PythonManifest> roots = new HashMap<>();
    loose.roots.forEach(root -> roots.put(root, loose));
    projects.values().forEach(project -> project.roots.forEach(root -> roots.put(root, project)));
    for (String file : files) {
      String path = file.substring(0, file.lastIndexOf('.'));
      do {
        String folder = Tree.parent(path);
        PythonManifest project = roots.get(folder);
        if (project != null) {
          rootsByName
              .computeIfAbsent(Tree.name(path), unused -> new TreeMap<>())
              .put(folder, project);
        }
        path = folder;
      } while (folders.add(path) && !path.isEmpty());
    }
  }

  /** Return the folder that a file's own package is imported from. */
  String rootOf(String file) {
    String folder = Tree.parent(file);
    String packageParent = folder;
    Set<String> roots = projectOf(file).roots;
    for (String outer = folder;
        !outer.isEmpty() && !roots.contains(outer);
        outer = Tree.parent(outer)) {
      if (isPackage(outer)) {
        packageParent = Tree.parent(outer);
      }
    }
    return packageParent;
  }

  /** Return the dotted name of the module or package at a path that has no extension. */
  String nameOf(String path) {
    String root = Tree.innermost(projectOf(path).roots, Tree.parent(path));
    return Tree.below(root, path).replace('/', '.');
  }

  boolean isPackage(String folder) {
    return tree.has(folder + "/__init__.py");
  }

  /**
   * Return what an import names, unless it is a library's.
   *
   * @param ownRoot the importer's {@link #rootOf root}
   */
  @Nullable Found find(String importer, String ownRoot, Import imported) {
    String module = imported.module();
    if (module.startsWith(".")) {
      String path = relativePath(importer, module);
      return path == null ? null : at(path, nameOf(path), imported.member());
    }
    String first =
        module.substring(0, module.indexOf('.') < 0 ? module.length() : module.indexOf('.'));
    String rest = module.replace('.', '/');
    Found missing = null;
    for (Root root : rootsFor(importer, ownRoot, first)) {
      String top = Tree.prefix(root.folder()) + first;
      String topFile = fileAt(top);
      boolean isFolder = folders.contains(top);
      // Any script may be called like a standard module, so another project's does not count.
      if (!isFolder && (topFile == null || !root.isCertain())) {
        continue;
      }
      Found found = at(Tree.prefix(root.folder()) + rest, module, imported.member());
      // A folder with no __init__.py loses to any library of its name, unless a file matches.
      if (found.exists() && (topFile != null || tree.has(found.file()))) {
        return found;
      }
      // Within a project, a root that no manifest names is a guess, and proves no module missing.
      boolean isGuess =
          root.folder().equals(ownRoot)
              && !projectOf(importer).equals(loose)
              && !projectOf(importer).roots.contains(ownRoot);
      if (missing == null
          && root.isCertain()
          && !isGuess
          && isInPackage(root.folder(), Tree.prefix(root.folder()) + rest)) {
        missing = found;
      }
    }
    return missing;
  }

  /** Return the path that a relative import names, unless it leaves the tree. */
  @Nullable String relativePath(String importer, String module) {
    int dots = 0;
    while (dots < module.length() && module.charAt(dots) == '.') {
      dots++;
    }
    String path = "../".repeat(dots - 1) + module.substring(dots).replace('.', '/');
    return Tree.resolve(Tree.parent(importer), path).orElse(null);
  }

  /** Return the roots that may have a first name: the importer's own, and then other projects'. */
  private List<Root> rootsFor(String importer, String ownRoot, String first) {
    List<Root> roots = new ArrayList<>();
    Map<String, PythonManifest> holders = rootsByName.getOrDefault(first, Map.of());
    PythonManifest own = holders.isEmpty() ? loose : projectOf(importer);
    for (String root : own.roots) {
      if (holders.containsKey(root)) {
        roots.add(new Root(root, true));
      }
    }
    // A script imports from its own folder. In a src layout, such a folder is a package instead.
    if (!holders.containsKey(ownRoot) && !isInSrcLayout(importer, ownRoot)) {
      roots.add(new Root(ownRoot, true));
    }
    int certain = roots.size();
    for (Map.Entry<String, PythonManifest> holder : holders.entrySet()) {
      PythonManifest other = holder.getValue();
      if (own.dependencies.contains(PythonManifest.normalized(other.name.orElse("")))
          && other.name.isPresent()) {
        roots.add(certain++, new Root(holder.getKey(), true));
      } else if (!own.roots.contains(holder.getKey())) {
        roots.add(new Root(holder.getKey(), false));
      }
    }
    return roots;
  }

  private boolean isInSrcLayout(String importer, String ownRoot) {
    return ownRoot.equals(Tree.parent(importer))
        && ownRoot.startsWith(Tree.prefix(projectOf(importer).folder) + "src/")
        && !projectOf(importer).equals(loose);
  }

  private boolean isInPackage(String root, String path) {
    for (String folder = Tree.parent(path);
        folder.length() > root.length();
        folder = Tree.parent(folder)) {
      if (isPackage(folder)) {
        return true;
      }
    }
    return false;
  }

  /** Find the module at a path, or the submodule that is imported from it. */
  private Found at(String path, String name, String member) {
    if (!member.isEmpty() && (folders.contains(path) || !tree.under(path).isEmpty())) {
      String submodule = Tree.prefix(path) + member;
      if (fileAt(submodule) != null || (folders.contains(submodule) && !member.equals("*"))) {
        return at(submodule, name.isEmpty() ? member : name + "." + member, "");
      }
    }
    String file = fileAt(path);
    return file == null
        ? new Found(name, Tree.prefix(path) + "__init__.py", folders.contains(path))
        : new Found(name, file, true);
  }

  private @Nullable String fileAt(String path) {
    for (int i = 0; i < ENDINGS.size(); i++) {
      String file = path.concat(ENDINGS.get(i));
      if (tree.has(file)) {
        return file;
      }
    }
    return null;
  }

  private PythonManifest projectOf(String path) {
    return projects.getOrDefault(Tree.innermost(projects.keySet(), Tree.parent(path)), loose);
  }
}
