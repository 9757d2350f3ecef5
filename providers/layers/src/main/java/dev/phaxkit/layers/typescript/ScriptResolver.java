package dev.phaxkit.layers.typescript;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.layers.language.ImportingFile;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.language.Link;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Resolve imports as the TypeScript compiler would, if the workspace were installed and built. */
final class ScriptResolver {
  /**
   * Where an import leads.
   *
   * @param exists false if it is meant for the repository's own code, but no file is there
   */
  private record Target(List<String> files, boolean exists) {
    static final Target LIBRARY = new Target(List.of(), true);
    static final Target NOWHERE = new Target(List.of(), false);

    static Target file(String file) {
      return new Target(List.of(file), true);
    }
  }

  /** What decides where a name leads, and the names that have been resolved under that. */
  private record Context(
      NpmPackage own, List<TsConfigs.Options> configs, Map<String, Target> known) {}

  private static final List<String> LOCAL_PROTOCOLS =
      List.of("file:", "link:", "portal:", "workspace:");

  /** Bundlers and frameworks commonly give these to the project's own sources. */
  private static final Map<String, List<String>> USUAL_ALIASES =
      Map.of(
          "@",
          List.of("src", ".", "app"),
          "~",
          List.of("src", "app", "."),
          "$lib",
          List.of("src/lib"));

  private final Map<String, NpmPackage> packages;
  private final Map<String, List<NpmPackage>> byName = new HashMap<>();
  private final Set<String> members;
  private final ModuleFiles files;
  private final TsConfigs configs;
  private final Map<String, Context> contexts = new ConcurrentHashMap<>();
  private final Map<String, Optional<String>> entries = new ConcurrentHashMap<>();

  /**
   * @param packages every package.json, by its folder
   * @param projects those of them that another may import by name
   * @param members the folders that a workspace lists
   */
  ScriptResolver(
      Tree tree,
      Map<String, NpmPackage> packages,
      List<NpmPackage> projects,
      Set<String> members,
      JsonManifests json) {
    this.packages = packages;
    this.members = members;
    this.files = new ModuleFiles(tree, packages);
    this.configs = new TsConfigs(tree, json, this::placesInPackage);
    for (NpmPackage project : projects) {
      if (project.name().isPresent()) {
        byName.computeIfAbsent(project.name().get(), unused -> new ArrayList<>()).add(project);
      }
    }
  }

  void resolve(ImportingFile file) {
    String folder = Tree.parent(file.path());
    for (Import each : file.imports()) {
      String name = withoutBundlerHints(each.module());
      Target target = isRelative(name) ? relative(folder, name) : named(contextOf(folder), name);
      for (String path : target.files()) {
        file.add(Link.to(each.line(), path, each.module(), path));
      }
      if (!target.exists()) {
        file.addUnresolved(each);
      }
    }
  }

  static boolean isRelative(String name) {
    return name.startsWith("./") || name.startsWith("../") || name.equals(".") || name.equals("..");
  }

  /** Take off what comes around a name in {@code loader!./a} and {@code ./a?raw}. */
  static String withoutBundlerHints(String name) {
    int query = name.indexOf('?');
    String path = query < 0 ? name : name.substring(0, query);
    return path.substring(path.lastIndexOf('!') + 1);
  }

  private Target relative(String folder, String name) {
    Optional<String> path = Tree.resolve(folder, name);
    if (path.isEmpty()) {
      return Target.NOWHERE;
    }
    boolean isFolder = name.endsWith("/") || name.endsWith(".");
    String file = isFolder ? files.entryOf(path.get()) : files.at(path.get());
    return file == null ? missing(path.get()) : Target.file(file);
  }

  /** A file that is generated or built later still lies in some part. */
  private Target missing(String path) {
    if (("/" + path + "/").contains("/node_modules/")) {
      return Target.LIBRARY;
    }
    // Without an extension it may be a folder, even the very folder of a part.
    return new Target(
        List.of(Tree.extension(path).isEmpty() ? Tree.prefix(path) + "index.ts" : path), false);
  }

  private Context contextOf(String folder) {
    Context context = contexts.get(folder);
    if (context == null) {
      context =
          folder.isEmpty() || packages.containsKey(folder) || configs.startIn(folder)
              ? new Context(
                  packageAround(folder), configs.around(folder), new ConcurrentHashMap<>())
              : contextOf(Tree.parent(folder));
      contexts.put(folder, context);
    }
    return context;
  }

  private NpmPackage packageAround(String folder) {
    NpmPackage found = packages.get(Tree.innermost(packages.keySet(), folder));
    return found == null ? NpmPackage.of("", JsonValue.ABSENT) : found;
  }

  private Target named(Context context, String name) {
    Target target = context.known().get(name);
    if (target == null) {
      target = lookUp(context, name);
      context.known().put(name, target);
    }
    return target;
  }

  private Target lookUp(Context context, String name) {
    Target claimed = null;
    for (TsConfigs.Options options : context.configs()) {
      List<String> places = new ArrayList<>();
      for (String target : options.paths().targets(name)) {
        options.locate(target).ifPresent(places::add);
      }
      if (claimed == null && options.paths().claims(name)) {
        claimed = places.isEmpty() ? Target.NOWHERE : missing(places.get(0));
      }
      options.base().flatMap(base -> Tree.resolve(base, name)).ifPresent(places::add);
      for (String place : places) {
        String file = files.at(place);
        if (file != null) {
          return Target.file(file);
        }
      }
    }
    NpmPackage own = context.own();
    if (name.startsWith("#") && own.imports().claims(name)) {
      return subpathImport(own, name);
    }
    Target sibling = inSibling(own, name);
    if (sibling != null) {
      return sibling;
    }
    if (claimed != null) {
      return own.dependencies().containsKey(packageName(name)) ? Target.LIBRARY : claimed;
    }
    return byConvention(own, name);
  }

  /** Resolve a name through {@code imports}. What it stands for under any condition is used. */
  private Target subpathImport(NpmPackage own, String name) {
    Set<String> found = new LinkedHashSet<>();
    Target otherwise = Target.NOWHERE;
    for (String target : own.imports().targets(name)) {
      if (isRelative(target)) {
        String file = inPackage(own, List.of(target));
        if (file == null) {
          otherwise = relative(own.folder(), target);
        } else {
          found.add(file);
        }
      } else {
        otherwise = requireNonNullElse(inSibling(own, target), Target.LIBRARY);
        found.addAll(otherwise.files());
      }
    }
    return found.isEmpty() ? otherwise : new Target(List.copyOf(found), true);
  }

  private @Nullable Target inSibling(NpmPackage own, String name) {
    String packageName = packageName(name);
    NpmPackage sibling = sibling(own, packageName);
    if (sibling == null) {
      return null;
    }
    String subpath = "." + name.substring(packageName.length());
    // Most packages of a workspace import the same few names.
    String file =
        entries
            .computeIfAbsent(
                sibling.folder() + "/" + subpath,
                unused -> Optional.ofNullable(inPackage(sibling, placesOf(sibling, subpath))))
            .orElse(null);
    if (file != null) {
      return Target.file(file);
    }
    // An example may be named after the library that it shows, so a name alone proves nothing.
    boolean isLinked = members.contains(sibling.folder()) || localVersion(own, packageName) != null;
    return isLinked ? Target.file(sibling.file()) : null;
  }

  private static List<String> placesOf(NpmPackage holder, String subpath) {
    List<String> exported = holder.exports().targets(subpath);
    if (!exported.isEmpty()) {
      return exported;
    }
    if (!subpath.equals(".")) {
      return List.of(subpath);
    }
    return holder.entries().isEmpty() ? List.of("./index") : holder.entries();
  }

  /** Return the first of some places in a package that has a file, or else that has a source. */
  private @Nullable String inPackage(NpmPackage holder, List<String> places) {
    for (String place : places) {
      String file = files.at(Tree.resolve(holder.folder(), place).orElse(""));
      if (file != null) {
        return file;
      }
    }
    for (String place : places) {
      String file = files.sourceOf(holder.folder(), place);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  /** Return the package of the repository that a name stands for in another. */
  private @Nullable NpmPackage sibling(NpmPackage own, String name) {
    String local = localVersion(own, name);
    NpmPackage byPath =
        local == null || local.isEmpty()
            ? null
            : packages.get(Tree.resolve(own.folder(), local).orElse("/"));
    if (byPath != null) {
      return byPath;
    }
    // "workspace:real-name@*" gives a member another name.
    int version = local == null ? -1 : local.indexOf('@', 1);
    String realName = local == null || version < 0 ? name : local.substring(0, version);
    NpmPackage best = null;
    for (NpmPackage each : byName.getOrDefault(realName, List.of())) {
      // A package that depends on its own name is an example of a library, or a wrapper of it.
      if (!each.dependencies().containsKey(realName) || members.contains(each.folder())) {
        best = best == null || rank(own, each) > rank(own, best) ? each : best;
      }
    }
    return best;
  }

  /** Of packages with one name, a workspace's member is meant, and then the nearest. */
  private int rank(NpmPackage own, NpmPackage other) {
    int shared =
        Arrays.mismatch((own.folder() + "/").toCharArray(), (other.folder() + "/").toCharArray());
    return shared < 0
        ? Integer.MAX_VALUE
        : shared + (members.contains(other.folder()) ? 1 << 16 : 0);
  }

  /** Return what follows the protocol of a dependency that is not fetched from a registry. */
  private static @Nullable String localVersion(NpmPackage own, String name) {
    String version = own.dependencies().getOrDefault(name, "");
    for (String protocol : LOCAL_PROTOCOLS) {
      if (version.startsWith(protocol)) {
        return version.substring(protocol.length());
      }
    }
    return isRelative(version) ? version : null;
  }

  private List<String> placesInPackage(String folder, String name) {
    NpmPackage sibling = sibling(packageAround(folder), packageName(name));
    List<String> places = new ArrayList<>();
    if (sibling != null) {
      String subpath = "." + name.substring(packageName(name).length());
      for (String target : sibling.exports().targets(subpath)) {
        Tree.resolve(sibling.folder(), target).ifPresent(places::add);
      }
      Tree.resolve(sibling.folder(), subpath).ifPresent(places::add);
    }
    return places;
  }

  /** Resolve a name that nothing declares. It is a library's, unless no package can have it. */
  private Target byConvention(NpmPackage own, String name) {
    int slash = name.indexOf('/');
    String first = slash < 0 ? name : name.substring(0, slash);
    List<String> folders = USUAL_ALIASES.getOrDefault(first, List.of());
    for (String folder : folders) {
      String file =
          files.at(Tree.resolve(own.folder(), folder + name.substring(first.length())).orElse(""));
      if (file != null) {
        return Target.file(file);
      }
    }
    return folders.isEmpty() && !first.isEmpty() && !name.startsWith("#")
        ? Target.LIBRARY
        : Target.NOWHERE;
  }

  private static String packageName(String name) {
    int slash = name.indexOf('/', name.startsWith("@") ? name.indexOf('/') + 1 : 0);
    return slash < 0 ? name : name.substring(0, slash);
  }
}
