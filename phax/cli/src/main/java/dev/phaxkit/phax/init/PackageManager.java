package dev.phaxkit.phax.init;

import dev.phaxkit.schemas.internal.json.Json;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Node package manager. They are in the order in which their lockfiles are looked for. */
enum PackageManager {
  PNPM("--dir", "pnpm exec ", "pnpm-lock.yaml"),
  YARN("--cwd", "yarn exec -- ", "yarn.lock"),
  BUN("--cwd", "bunx --no-install ", "bun.lock bun.lockb"),
  NPM("--prefix", "npx --no -- ", "package-lock.json npm-shrinkwrap.json");

  private final String folderOption;
  private final String exec;
  private final String lockfiles;

  PackageManager(String folderOption, String exec, String lockfiles) {
    this.folderOption = folderOption;
    this.exec = exec;
    this.lockfiles = lockfiles;
  }

  /** With several lockfiles, or none, the packageManager field decides. */
  static PackageManager of(NodePackage root) {
    return Stream.of(values())
        .min(
            Comparator.comparing((PackageManager each) -> each.lockfile(root).isEmpty())
                .thenComparing(each -> !declaredIn(root).startsWith(each + "@"))
                .thenComparing(
                    each ->
                        each != (root.folder().has("pnpm-workspace.yaml") ? PNPM : NPM)
                            && each.lockfile(root).isEmpty()))
        .orElseThrow();
  }

  Optional<String> lockfile(NodePackage root) {
    return root.folder().first(lockfiles.split(" ", -1));
  }

  /** No command here writes a lockfile, which would end up in the first phase's commit. */
  String install(NodePackage root) {
    boolean isLocked = lockfile(root).isPresent();
    String words =
        switch (this) {
          case NPM -> isLocked ? "ci" : "install --no-package-lock";
          case BUN -> isLocked ? "install --frozen-lockfile" : "install --no-save";
          case PNPM, YARN -> {
            if (isModernYarn(root)) {
              yield isLocked ? "install --immutable" : "install";
            }
            yield isLocked ? "install --frozen-lockfile" : "install --no-lockfile";
          }
        };
    return inFolder(words, root.folder().name());
  }

  /** Return the command that runs a package's script, with more arguments for it. */
  String run(String script, String folder, String arguments) {
    // `bun test` is Bun's own runner, and not the script.
    String words = script.equals("test") && this != BUN ? "test" : "run " + script;
    return inFolder(words, folder)
        + (arguments.isEmpty() ? "" : (this == NPM ? " -- " : " ") + arguments);
  }

  /**
   * Return what goes before an installed program's name, in the folder of a package. It never
   * starts a script of that name, which may edit files or check less.
   */
  String exec(NodePackage root, NodePackage user, String dependency) {
    if (user.equals(root) && hasModulesFolder(root)) {
      return "node_modules/.bin/";
    }
    if (!isModernYarn(root)) {
      return exec;
    }
    // A member sees only the programs that it depends on itself, unless -T asks for the root's.
    boolean isOwn =
        user.equals(root)
            || user.dependencies().keySet().stream()
                .anyMatch(name -> name.matches("(?:@.*/)?" + Pattern.quote(dependency)));
    return isOwn ? "yarn run -B " : "yarn run -T -B ";
  }

  boolean hasModulesFolder(NodePackage root) {
    return !isModernYarn(root) || root.folder().text(".yarnrc.yml").contains("node-modules");
  }

  /**
   * Return the version of a dependency that is locked, or else the lowest that the manifest allows.
   */
  String versionOf(String dependency, NodePackage root) {
    String name = Pattern.quote(dependency);
    String lock =
        lockfile(root).filter(file -> !file.endsWith(".lockb")).map(root.folder()::text).orElse("");
    // npm and Yarn give the version as the entry's first field, and pnpm and Bun as part of its
    // name.
    Matcher locked =
        Pattern.compile(
                name
                    + "(?:[@\"][^\\n{]*[:{]\\s*\"?version\"?:? ?\"?|@(?=[\\d.]+(?:'?:|\\(|\", )))(\\d[\\d.]+)")
            .matcher(lock.replace("\": {", "\"{"));
    return locked.find() ? locked.group(1) : root.dependencies().getOrDefault(dependency, "");
  }

  @Override
  public String toString() {
    return Json.word(this);
  }

  private String inFolder(String words, String folder) {
    if (folder.isEmpty()) {
      return this + " " + words;
    }
    String option = " " + folderOption + " " + folder;
    // Bun takes its options after the subcommand.
    return this == BUN
        ? "bun " + words.replaceFirst(" ", option + " ")
        : this + option + " " + words;
  }

  private boolean isModernYarn(NodePackage root) {
    return this == YARN
        && (root.folder().has(".yarnrc.yml")
            || root.folder().text("yarn.lock").contains("__metadata:")
            || declaredIn(root).matches("yarn@(?!1\\.).*"));
  }

  private static String declaredIn(NodePackage root) {
    return root.manifest().get("packageManager").text();
  }
}
