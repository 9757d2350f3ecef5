package dev.phaxkit.layers.jvm;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.jvm.source.SourceLexer;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A folder of sources, and where its packages start.
 *
 * @param root its source root: empty, or ending with a slash
 * @param names its package
 * @param omitted how many leading names of the package have no folder, as Kotlin allows
 */
record SourceFolder(String root, List<String> names, int omitted, List<String> files) {
  private static final String LANGUAGE = "(?:java|kotlin|scala|groovy|clojure|aspectj)[\\w.-]*";
  private static final Pattern STANDARD_ROOT =
      Pattern.compile("(?:^|/)src/(?:main|test)/(?:" + LANGUAGE + "|resources)/");
  private static final Pattern ANY_SET = Pattern.compile("(?:^|/)src/([^/]+)/" + LANGUAGE + "/");
  private static final Pattern ENDS_WITH_SET = Pattern.compile(ANY_SET.pattern() + "$");

  /**
   * Find the source root of the files in one folder.
   *
   * @param module the folder's module, with a final slash: the root does not lie above it
   * @param declared the root that the build declares around the folder, with a final slash
   */
  static SourceFolder locate(
      Tree tree, List<String> files, String module, Optional<String> declared) {
    String path = Tree.prefix(Tree.parent(files.get(0)));
    String sample = sampleOf(files);
    Optional<String> standard = rootAt(STANDARD_ROOT, path, module);
    // In a standard root the folders spell a Java file's package, so the file need not be opened.
    List<String> declaration =
        standard.isPresent() && isJava(sample)
            ? List.of()
            : Tree.names(SourceLexer.packageOf(sample, tree.text(sample)).replace('.', '/'));
    String packagePath = Tree.prefix(String.join("/", declaration));
    boolean spellsPackage =
        !declaration.isEmpty()
            && ("/" + path.substring(module.length())).endsWith("/" + packagePath);
    String root =
        standard
            .or(
                () ->
                    spellsPackage
                        ? Optional.of(path.substring(0, path.length() - packagePath.length()))
                        : rootAt(ANY_SET, path, module))
            .or(() -> declared)
            .orElse(isJava(sample) ? path : withoutEndOf(declaration, path, module));
    List<String> folders = Tree.names(path.substring(root.length()));
    int omitted = declaration.size() - folders.size();
    return !isJava(sample)
            && omitted > 0
            && declaration.subList(omitted, declaration.size()).equals(folders)
        ? new SourceFolder(root, declaration, omitted, files)
        : new SourceFolder(root, folders, 0, files);
  }

  private static String sampleOf(List<String> files) {
    for (String file : files) {
      if (isJava(file)) {
        return file;
      }
    }
    return files.get(0);
  }

  private static Optional<String> rootAt(Pattern pattern, String path, String module) {
    Matcher root = pattern.matcher(path).region(module.length(), path.length());
    return root.find() ? Optional.of(path.substring(0, root.end())) : Optional.empty();
  }

  /** Cut from a path as many of a package's last names as it ends with. */
  private static String withoutEndOf(List<String> packageNames, String path, String module) {
    String rest = path;
    for (int i = packageNames.size() - 1; i >= 0 && rest.length() > module.length(); i--) {
      if (!("/" + rest).endsWith("/" + packageNames.get(i) + "/")) {
        break;
      }
      rest = rest.substring(0, rest.length() - packageNames.get(i).length() - 1);
    }
    return rest;
  }

  static boolean isJava(String file) {
    return file.endsWith(".java") && !Tree.name(file).equals("module-info.java");
  }

  /** Return the name of its source set, if its root has the form {@code src/SET/LANGUAGE/}. */
  Optional<String> sourceSet() {
    Matcher set = ENDS_WITH_SET.matcher(root);
    return set.find() ? Optional.of(set.group(1)) : Optional.empty();
  }

  /** Return the folder of the first of its package's names that has one. */
  String topFolder() {
    return folderOf(Math.min(names.size(), omitted + 1));
  }

  /** Return the folder of its package's first names. */
  String folderOf(int nameCount) {
    String path = root + String.join("/", names.subList(Math.min(omitted, nameCount), nameCount));
    return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
  }

  /** Return a glob for the folder of a package's first names, here and in the tests beside it. */
  String globOf(int nameCount) {
    Matcher set = ENDS_WITH_SET.matcher(root);
    String start =
        set.find()
            ? Tree.glob(root.substring(0, set.start(1))) + "*" + root.substring(set.end(1))
            : Tree.glob(root);
    return names.subList(Math.min(omitted, nameCount), nameCount).stream()
        .map(name -> Tree.glob(name) + "/")
        .collect(joining("", start, ""));
  }

  /** Tell whether it declares anything that is read. */
  boolean hasClasses() {
    return files.stream()
        .anyMatch(file -> JvmLanguage.isRead(file) && !JvmLanguage.isDescriptor(file));
  }
}
