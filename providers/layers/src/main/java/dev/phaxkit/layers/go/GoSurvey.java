package dev.phaxkit.layers.go;

import dev.phaxkit.layers.language.Example;
import dev.phaxkit.layers.language.FolderSurvey;
import dev.phaxkit.layers.language.Gap;
import dev.phaxkit.layers.language.ImportingFile;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.language.Link;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The modules and packages of a tree's Go code. */
final class GoSurvey extends FolderSurvey {
  private static final Pattern MAJOR_VERSION = Pattern.compile("v\\d++(?:/.*+)?+");

  private final Map<String, GoModFile> modules = new HashMap<>();
  private final Map<String, GoModFile> workspaces = new HashMap<>();
  private final Map<String, List<String>> foldersByPath = new HashMap<>();
  private final Map<String, List<String>> packages = new HashMap<>();

  GoSurvey(Tree tree, SourceLanguage language, Scans<Imports> scans, List<String> files) {
    super(tree, language, scans);
    Set<String> used = new HashSet<>();
    for (String file : tree.named("go.work")) {
      GoModFile workspace = GoModFile.read(tree, file);
      workspaces.put(workspace.folder(), workspace);
      used.addAll(workspace.used());
    }
    List<String> manifests = tree.named("go.mod");
    manifests.sort((a, b) -> a.length() - b.length());
    for (String file : manifests) {
      GoModFile module = GoModFile.read(tree, file);
      String folder = module.folder();
      modules.put(folder, module);
      if (isProject(folder, used.contains(folder))) {
        Optional<String> name = Optional.of(module.path()).filter(path -> !path.isEmpty());
        addProject(folder, new Manifest(name, Optional.empty(), used.contains(folder)));
        foldersByPath.computeIfAbsent(module.path(), unused -> new ArrayList<>()).add(folder);
        if (name.isEmpty()) {
          addBrokenManifest(file, "it names no module");
        }
      }
    }
    addFiles(files);
    for (String file : files) {
      if (roleOfFile(Tree.name(file)) == Role.PRODUCTION) {
        packages.computeIfAbsent(Tree.parent(file), unused -> new ArrayList<>()).add(file);
      }
    }
  }

  @Override
  protected Role roleOfFolder(String project, String path) {
    List<String> names = Tree.names(path);
    if (names.contains("node_modules") || (!names.isEmpty() && names.get(0).equals("vendor"))) {
      return Role.LIBRARY;
    }
    if (names.contains("testdata")) {
      return Role.TEST;
    }
    String folders = "/" + path;
    return folders.contains("/.") || folders.contains("/_") ? Role.HIDDEN : Role.PRODUCTION;
  }

  @Override
  protected Role roleOfFile(String name) {
    if (name.endsWith("_test.go")) {
      return Role.TEST;
    }
    return name.startsWith("_") || name.startsWith(".") ? Role.HIDDEN : Role.PRODUCTION;
  }

  @Override
  protected Set<String> containersIn(String project) {
    String prefix = Tree.prefix(project);
    return Set.of(prefix + "cmd", prefix + "internal", prefix + "pkg", prefix + "src");
  }

  @Override
  protected String projectKind() {
    return "Go module";
  }

  @Override
  protected void resolve(ImportingFile file) {
    GoModFile own = moduleAround(file.path());
    if (own == null) {
      file.add(Gap.of(file.path(), "it lies in no Go module, so its imports do not resolve"));
      return;
    }
    for (Import each : file.imports()) {
      String folder = folderOf(own, each.module());
      if (folder != null) {
        List<String> files = packages.get(folder);
        if (files == null) {
          // A package that is generated later still lies in some part.
          files = List.of(Tree.prefix(folder) + "generated.go");
          file.addUnresolved(each);
        }
        file.add(new Link(each.line(), each.module(), each.module(), Link.Kind.ALL, files));
      }
    }
  }

  private @Nullable GoModFile moduleAround(String file) {
    return modules.get(Tree.innermost(modules.keySet(), Tree.parent(file)));
  }

  /** Return the folder of an import path, by the longest module path, unless it is a library's. */
  private @Nullable String folderOf(GoModFile own, String importPath) {
    String missing = null;
    for (String path = importPath; !path.isEmpty(); path = Tree.parent(path)) {
      String module = moduleFolder(own, path);
      if (module != null) {
        String rest = Tree.below(path, importPath);
        String folder = rest.isEmpty() ? module : Tree.prefix(module) + rest;
        if (packages.containsKey(folder)) {
          return folder;
        }
        // Another major version of our own module is a library.
        missing = missing != null || MAJOR_VERSION.matcher(rest).matches() ? missing : folder;
      } else if (own.required().contains(path)) {
        break;
      }
    }
    return missing;
  }

  /** Return the local folder of a module path, as one module sees it. */
  private @Nullable String moduleFolder(GoModFile own, String path) {
    if (path.equals(own.path())) {
      return own.folder();
    }
    GoModFile workspace = workspaces.get(Tree.innermost(workspaces.keySet(), own.folder()));
    List<String> folders = foldersByPath.getOrDefault(path, List.of());
    if (workspace != null) {
      for (String folder : folders) {
        if (workspace.used().contains(folder)) {
          return folder;
        }
      }
      if (workspace.replaced().containsKey(path)) {
        return workspace.replaced().get(path);
      }
    }
    // A published version of a module in this repository is still that module. A path with no dot
    // cannot be published, and may be a standard package's.
    boolean isPublished = !folders.isEmpty() && path.contains(".");
    return own.replaced().getOrDefault(path, isPublished ? folders.get(0) : null);
  }

  @Override
  protected Optional<String> nameUnder(String prefix, String file, Import imported) {
    return Optional.of(imported.module()).filter(path -> isUnder(prefix, '/', path));
  }

  /** Read the comment before {@code package}, in the files where it is usually kept. */
  @Override
  public Optional<String> summary(String folder) {
    for (String name : List.of("doc", "docs", Tree.name(folder), "main")) {
      String file = Tree.prefix(folder) + name + ".go";
      String text = tree.has(file) ? "\n" + tree.text(file).replace("\r", "") : "";
      int clause = text.indexOf("\npackage ");
      int start = Math.max(text.lastIndexOf("\n\n", clause), 0);
      if (text.startsWith("*/", clause - 2)) {
        start = text.lastIndexOf("/*", clause);
      }
      if (start >= 0 && start < clause) {
        String comment =
            text.substring(start, clause).replaceAll("(?m)^//(?:go:.*+)?+|/\\*|\\*/", "").strip();
        if (!comment.isEmpty() && !comment.startsWith("Copyright")) {
          return Words.firstSentence(comment);
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public Optional<Example> exampleOfUse(SourceFile user, SourceFile used) {
    GoModFile own = moduleAround(user.path());
    GoModFile other = moduleAround(used.path());
    if (own == null || other == null) {
      return Optional.empty();
    }
    String folder = Tree.parent(used.path());
    String rest = Tree.below(other.folder(), folder);
    String importPath = rest.isEmpty() ? other.path() : other.path() + "/" + rest;
    if (!folder.equals(folderOf(own, importPath))) {
      return Optional.empty();
    }
    return Optional.of(
        example(user, importPath)
            .with(Tree.prefix(folder) + "phax_scenario_target.go", packageClause(used)));
  }

  @Override
  public Example exampleOfImport(SourceFile user) {
    return example(user, "database/sql");
  }

  private Example example(SourceFile user, String imported) {
    String path = Tree.prefix(Tree.parent(user.path())) + "phax_scenario_user.go";
    String text = packageClause(user) + "import _ \"" + imported + "\" // " + Example.MARK + "\n";
    return new Example(path, imported, Map.of(path, text));
  }

  private String packageClause(SourceFile file) {
    Matcher clause = Pattern.compile("(?m)^package \\w++").matcher(tree.text(file.path()));
    return (clause.find() ? clause.group() : "package main") + "\n";
  }
}
