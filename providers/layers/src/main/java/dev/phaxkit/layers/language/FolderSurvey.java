package dev.phaxkit.layers.language;

import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.layers.tree.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The survey of a language whose projects are folders with a manifest, and whose uses are imports.
 * A subclass says what its folders mean and how an import resolves.
 */
public abstract class FolderSurvey implements LanguageSurvey {
  /** What a source file is for. */
  protected enum Role {
    PRODUCTION(""),
    TEST(""),
    /** A copy of a library, which no rule is about. */
    LIBRARY(""),
    OUTPUT("it is build output"),
    HIDDEN("it lies in a folder that its language's tools pass over");

    private final String reason;

    Role(String reason) {
      this.reason = reason;
    }
  }

  /** What a project's manifest says. It is listed if a workspace names it as a member. */
  public record Manifest(Optional<String> name, Optional<String> description, boolean isListed) {}

  protected final Tree tree;
  private final SourceLanguage language;
  private final Scans<Imports> scans;
  private final Map<String, Manifest> projects = new TreeMap<>();
  private final Set<String> projectFolders = new HashSet<>();
  private final Set<String> projectsWithCode = new HashSet<>();
  private final List<String> sources = new ArrayList<>();
  private final List<String> filesToCut = new ArrayList<>();
  private final Map<String, String> skipped = new HashMap<>();
  private final Map<String, Gap> brokenManifests = new ConcurrentHashMap<>();

  protected FolderSurvey(Tree tree, SourceLanguage language, Scans<Imports> scans) {
    this.tree = tree;
    this.language = language;
    this.scans = scans;
  }

  /** Judge a folder by its path from its project's folder. The project's own folder is empty. */
  protected abstract Role roleOfFolder(String project, String path);

  /** Judge a file in a folder of production code by its name. */
  protected abstract Role roleOfFile(String name);

  /** Return the folders in a project that are too wide to be one top folder. */
  protected abstract Set<String> containersIn(String project);

  /** Say what kind of project this language has, as in "Go module". */
  protected abstract String projectKind();

  /** Add a file's links and gaps. This is called on several threads. */
  protected abstract void resolve(ImportingFile file);

  /**
   * Return the name of what an import brings in, if that lies under a {@code mayNotImport} entry.
   */
  protected abstract Optional<String> nameUnder(String prefix, String file, Import imported);

  /** Tell whether a name is a prefix or goes on from it with a separator. */
  protected static boolean isUnder(String prefix, char separator, String name) {
    return name.startsWith(prefix)
        && (name.length() == prefix.length() || name.charAt(prefix.length()) == separator);
  }

  /**
   * Tell whether a manifest's folder is a project. One among another project's tests or libraries
   * is none, unless a workspace lists it. Outer folders must be added first.
   */
  protected final boolean isProject(String folder, boolean isListed) {
    String outer = projectOf(folder);
    Role role = folder.isEmpty() ? Role.PRODUCTION : roleOfFolder(outer, Tree.below(outer, folder));
    return role == Role.PRODUCTION || (isListed && role != Role.LIBRARY);
  }

  protected final void addProject(String folder, Manifest manifest) {
    projects.put(folder, manifest);
    projectFolders.add(folder);
  }

  /** Return the folder of the innermost project around a path, or else the root. */
  public final String projectOf(String path) {
    return Tree.innermost(projectFolders, path);
  }

  public final void addBrokenManifest(String file, String detail) {
    brokenManifests.putIfAbsent(file, Gap.brokenManifest(file, detail));
  }

  /** Sort the source files by what they are for. The projects must have been added. */
  protected final void addFiles(List<String> files) {
    String folder = null;
    String project = "";
    Role folderRole = Role.PRODUCTION;
    for (String file : files) {
      if (!Tree.parent(file).equals(folder)) {
        folder = Tree.parent(file);
        project = projectOf(folder);
        folderRole = roleOfFolder(project, Tree.below(project, folder));
      }
      Role role = folderRole == Role.PRODUCTION ? roleOfFile(Tree.name(file)) : folderRole;
      if (role == Role.PRODUCTION) {
        sources.add(file);
        projectsWithCode.add(project);
      }
      if (role == Role.PRODUCTION || role == Role.TEST) {
        filesToCut.add(file);
      } else if (role != Role.LIBRARY) {
        skipped.put(file, role.reason);
      }
    }
  }

  /** Return the production sources, sorted. */
  protected final List<String> sources() {
    return sources;
  }

  @Override
  public final Optional<String> name() {
    Manifest root = projects.get("");
    return root == null ? Optional.empty() : root.name();
  }

  @Override
  public final List<FoundPart> parts() {
    List<FoundPart> parts = new ArrayList<>();
    if (soleProject().isEmpty()) {
      projects.forEach(
          (folder, manifest) -> {
            if (!folder.isEmpty() && isPart(folder, manifest)) {
              parts.add(
                  new FoundPart(
                      folder,
                      folder,
                      Words.line(manifest.name().orElse(folder)),
                      folder,
                      List.of(Tree.glob(folder) + "/**"),
                      () -> manifest.description().flatMap(Words::firstSentence),
                      "The " + projectKind() + " in " + Words.line(folder)));
            }
          });
    }
    return parts;
  }

  private boolean isPart(String folder, Manifest manifest) {
    return manifest.isListed() || projectsWithCode.contains(folder);
  }

  /** Return the only project, if there is just one. It is cut into its top folders. */
  private Optional<String> soleProject() {
    List<String> found = new ArrayList<>();
    for (Map.Entry<String, Manifest> project : projects.entrySet()) {
      if (project.getValue().isListed() && !project.getKey().isEmpty()) {
        return Optional.empty();
      }
      if (isPart(project.getKey(), project.getValue())) {
        found.add(project.getKey());
      }
    }
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  @Override
  public final List<String> filesToCut() {
    return filesToCut;
  }

  @Override
  public final Set<String> containers() {
    String project = soleProject().orElse("");
    Set<String> containers = new HashSet<>(containersIn(project));
    containers.add(project);
    return containers;
  }

  @Override
  public final boolean isProduction(String source) {
    return Collections.binarySearch(sources, source) >= 0;
  }

  @Override
  public final Map<String, String> skipped() {
    return skipped;
  }

  @Override
  public final List<Gap> brokenManifests() {
    return List.copyOf(brokenManifests.values());
  }

  /**
   * Read the production sources, and every other source that they import. Otherwise a part could
   * reach a forbidden one through a file with a test's name.
   */
  @Override
  public final List<SourceFile> read() {
    List<SourceFile> files = new ArrayList<>();
    Set<String> seen = new HashSet<>(sources);
    List<String> next = sources;
    while (!next.isEmpty()) {
      List<ImportingFile> read = Workers.map(next, this::readOne);
      files.addAll(read);
      next = new ArrayList<>();
      for (ImportingFile file : read) {
        for (Link link : file.links()) {
          for (String target : link.targets()) {
            if (seen.add(target) && language.isSource(target) && tree.has(target)) {
              next.add(target);
            }
          }
        }
      }
    }
    return files;
  }

  private ImportingFile readOne(String path, SourceBytes buffer) {
    ImportingFile file = new ImportingFile(path, this, scans.of(tree, path, buffer));
    resolve(file);
    return file;
  }
}
