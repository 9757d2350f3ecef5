package dev.phaxkit.phax.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognise a project that has a package.json. */
final class NodeProject {
  private static final String FORMATTER_PACKAGE = "@microsoft/eslint-formatter-sarif";
  private static final String OWN_FORMATTER = ".phax/eslint-sarif.cjs";
  private static final Pattern WATCHES = Pattern.compile("--watch(?:All)?(?!\\S)");

  /** A package manager, in the order in which their lockfiles are looked for. */
  private enum Manager {
    PNPM("--dir", "pnpm-lock.yaml"),
    YARN("--cwd", "yarn.lock"),
    NPM("--prefix", "package-lock.json npm-shrinkwrap.json");

    private final String folderOption;
    private final String lockfiles;

    Manager(String folderOption, String lockfiles) {
      this.folderOption = folderOption;
      this.lockfiles = lockfiles;
    }

    Optional<String> lockfile(ProjectFolder folder) {
      return folder.first(lockfiles.split(" ", -1));
    }
  }

  private final ProjectFolder folder;
  private final ConfigDraft draft;
  private final Map<?, ?> manifest;

  private NodeProject(ProjectFolder folder, ConfigDraft draft) {
    this.folder = folder;
    this.draft = draft;
    try {
      this.manifest = object(Json.parseFile(folder.text("package.json").getBytes(UTF_8)));
    } catch (InvalidJsonException e) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          folder.fromRoot("package.json") + " is not valid JSON: " + e.reason());
    }
  }

  static void detect(ProjectFolder folder, ConfigDraft draft) {
    if (folder.has("package.json")) {
      new NodeProject(folder, draft).describe();
    }
  }

  private void describe() {
    Manager manager = manager();
    Optional<String> lockfile = manager.lockfile(folder);
    String program = folder.command(Json.word(manager), manager.folderOption);
    draft.found(Json.word(manager), folder.fromRoot(lockfile.orElse("package.json")));
    draft.setup(program + " " + install(manager, lockfile.isPresent()));
    if (!usesPlugAndPlay(manager) && !dependencies().isEmpty()) {
      draft.output(folder.fromRoot("node_modules"));
    }
    addTests(program, manager);
    String launcher = usesPlugAndPlay(manager) ? "yarn " : "node_modules/.bin/";
    folder
        .matching("eslint\\.config\\.[cm]?[jt]s|\\.eslintrc(?:\\.\\w+)?")
        .or(
            () ->
                Optional.of("package.json").filter(unused -> manifest.containsKey("eslintConfig")))
        .filter(config -> canRun("ESLint", config, "eslint"))
        .ifPresent(config -> addEslint(launcher));
    folder
        .first("biome.json", "biome.jsonc")
        .filter(config -> canRun("Biome", config, "@biomejs/biome"))
        .ifPresent(config -> draft.linter("-- " + launcher + "biome lint --reporter=sarif"));
  }

  // With several lockfiles, or none, the packageManager field decides.
  private Manager manager() {
    return Stream.of(Manager.values())
        .min(
            Comparator.comparing((Manager each) -> each.lockfile(folder).isEmpty())
                .thenComparing(each -> !declaredManager().startsWith(Json.word(each) + "@"))
                .thenComparing(each -> each.lockfile(folder).isEmpty() && each != Manager.NPM))
        .orElseThrow();
  }

  private String declaredManager() {
    return String.valueOf(manifest.get("packageManager"));
  }

  // No command here writes a lockfile, which would end up in the first phase's commit.
  private String install(Manager manager, boolean locked) {
    return switch (manager) {
      case NPM -> locked ? "ci" : "install --no-package-lock";
      case PNPM -> locked ? "install --frozen-lockfile" : "install --no-lockfile";
      case YARN -> {
        if (isModernYarn()) {
          yield locked ? "install --immutable" : "install";
        }
        yield locked ? "install --frozen-lockfile" : "install --no-lockfile";
      }
    };
  }

  private boolean isModernYarn() {
    return folder.has(".yarnrc.yml")
        || folder.text("yarn.lock").contains("__metadata:")
        || declaredManager().matches("yarn@(?!1\\.).*");
  }

  private boolean usesPlugAndPlay(Manager manager) {
    return manager == Manager.YARN
        && isModernYarn()
        && !folder.text(".yarnrc.yml").contains("node-modules");
  }

  private void addTests(String program, Manager manager) {
    if (!(object(manifest.get("scripts")).get("test") instanceof String script)
        || script.contains("no test specified")) {
      draft.warn(folder.fromRoot("package.json") + " has no test script.");
    } else if (script.contains("react-scripts test")) {
      draft.tests(program + (manager == Manager.NPM ? " test --" : " test") + " --watchAll=false");
    } else {
      draft.tests(program + " test");
      if (WATCHES.matcher(script).find()) {
        draft.warn(
            "The test script watches for changes, so the gate would never end. Give the step a script that runs once.");
      }
    }
  }

  private boolean canRun(String linter, String config, String dependency) {
    String found = linter + " is configured in " + folder.fromRoot(config);
    if (!folder.isRoot()) {
      draft.warn(
          found + ", but it must run in that folder. Add a step with a script that does so.");
      return false;
    }
    // A shared config package, such as eslint-config-next, brings the linter with it.
    if (dependencies().stream().noneMatch(name -> name.contains(dependency))) {
      draft.warn(found + ", but package.json does not install it, so it has no step.");
      return false;
    }
    draft.found(linter, config);
    return true;
  }

  private void addEslint(String launcher) {
    String format = FORMATTER_PACKAGE;
    // ESLint has no SARIF formatter of its own, and init installs nothing.
    if (!dependencies().contains(FORMATTER_PACKAGE)) {
      draft.file(OWN_FORMATTER, ownFormatter());
      format = "./" + OWN_FORMATTER + " --ignore-pattern " + OWN_FORMATTER;
    }
    String eslint = "-- " + launcher + "eslint -f " + format;
    draft.linter(eslint + " .");
    // Only the flat config has --no-warn-ignored, and only it passes over files in other languages.
    if (folder.matching("eslint\\.config\\..*").isPresent()) {
      draft.linterBrief(eslint + " --no-warn-ignored --no-error-on-unmatched-pattern {files}");
    }
  }

  private List<String> dependencies() {
    return Stream.of("dependencies", "devDependencies")
        .flatMap(key -> object(manifest.get(key)).keySet().stream())
        .map(String::valueOf)
        .toList();
  }

  private static Map<?, ?> object(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? map : Map.of();
  }

  private static String ownFormatter() {
    try (InputStream input =
        requireNonNull(NodeProject.class.getResourceAsStream("eslint-sarif.cjs"))) {
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
