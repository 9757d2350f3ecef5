package dev.phaxkit.phax.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.project.ProjectFolder;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the steps of one Node workspace: first what CI runs, then the scripts with the usual
 * names for the kinds of check that are still missing, and last the tools that are configured but
 * that no script runs.
 */
final class NodeGate {
  private static final String FORMATTER_PACKAGE = "@microsoft/eslint-formatter-sarif";
  private static final String OWN_FORMATTER = ".phax/eslint-sarif.cjs";
  private static final String NEEDS_A_BROWSER =
      "(?:playwright test|cypress|wdio|nightwatch|testcafe|test-storybook)(?: .*)?";

  /** For each kind of check, the first of these scripts that a package has is used. */
  private static final List<Map.Entry<CheckKind, String>> USUAL_SCRIPTS =
      List.of(
          Map.entry(CheckKind.TEST, "test test:unit test:ci test:run"),
          Map.entry(CheckKind.BUILD, "build compile"),
          Map.entry(CheckKind.LINT, "lint lint:check lint:ci eslint"),
          Map.entry(
              CheckKind.TYPES,
              "typecheck type-check check-types check:types types:check test:types lint:types types tsc"),
          Map.entry(
              CheckKind.FORMAT,
              "format:check fmt:check prettier:check check:format format-check check-format lint:format format fmt"));

  private final NodeWorkspace workspace;
  private final PackageManager manager;
  private final CiChecks ci;
  private final ConfigDraft draft;
  private final CheckKind buildKind;
  private final Set<Map.Entry<NodePackage, String>> scriptsSeen = new HashSet<>();

  /** The programs that the steps so far run in the end. */
  private final List<ToolCall> gated = new ArrayList<>();

  /** The kinds of check that have a step, each with the folder of a package that it checks. */
  private final Set<Map.Entry<CheckKind, String>> kindsGated = new HashSet<>();

  NodeGate(NodeWorkspace workspace, CiChecks ci, ConfigDraft draft) {
    this.workspace = workspace;
    this.manager = workspace.manager();
    this.ci = ci;
    this.draft = draft;
    buildKind = workspace.membersImportEachOther() ? CheckKind.EARLY_BUILD : CheckKind.BUILD;
  }

  void describe() {
    NodePackage root = workspace.root();
    draft.found(
        manager.toString(), root.folder().fromRoot(manager.lockfile(root).orElse("package.json")));
    draft.setup(manager.install(root));
    if (manager.hasModulesFolder(root)
        && workspace.packages().stream().anyMatch(each -> !each.dependencies().isEmpty())) {
      draft.output(root.folder().fromRoot("node_modules"));
    }
    ci.calls().forEach(this::addFromCi);
    workspace.packages().forEach(this::addUsualScripts);
    workspace.packages().forEach(this::addConfiguredTools);
    for (ToolCall call : ci.calls()) {
      if (workspace.at(call.folder()).isPresent()
          && call.obstacle().isEmpty()
          && workspace.leavesOf(call).stream().allMatch(this::isGated)) {
        ci.gate(call);
      }
    }
    if (kindsGated.stream().noneMatch(each -> each.getKey() == CheckKind.TEST)) {
      draft.warn(
          root.folder().fromRoot("package.json") + " has no test script that a gate can run.");
    }
    hidePhaxFilesFromFormatters();
  }

  /**
   * A formatter would reject the layout of phax's own files, and of those that it leaves in a
   * phase's worktree.
   */
  private void hidePhaxFilesFromFormatters() {
    String context = "/" + Workspace.PHASE_CONTEXT + "/";
    for (ToolCall call : gated) {
      if (call.folder().isEmpty() && call.bare().matches("(?:prettier|oxfmt)\\b.*")) {
        Stream.of("/phax*.json", "/.phax/", context)
            .forEach(entry -> draft.ignore(".prettierignore", entry));
      } else if (call.folder().isEmpty() && call.bare().matches("biome (?:check|ci|format)\\b.*")) {
        draft.ignore(".gitignore", context);
      }
    }
  }

  private void addFromCi(ToolCall call) {
    Optional<ScriptCall> run = ScriptCall.of(call);
    List<Map.Entry<NodePackage, String>> scripts = workspace.scriptsRunBy(call);
    Optional<NodePackage> here = workspace.at(call.folder());
    if (!call.obstacle().isEmpty()) {
      return;
    }
    if (scripts.isEmpty()) {
      here.filter(each -> isInstalledTool(call, each) && canCopy(call))
          .ifPresent(each -> addTool(call, each));
    } else if (run.orElseThrow().inMembers()
        && call.isPlain()
        && call.folder().isEmpty()
        && call.unwrapped().get(0).equals(manager.toString())) {
      CheckKind.ofName(scripts.get(0).getValue())
          .ifPresent(
              kind ->
                  addLogStep(kind, call, call.environment() + String.join(" ", call.unwrapped())));
    } else {
      for (Map.Entry<NodePackage, String> script : scripts) {
        if (script.getValue().matches("(?:.*:)?(?:generate|codegen)")) {
          draft.setup(manager.run(script.getValue(), script.getKey().folder().name(), ""));
        }
        kindOf(script.getKey(), script.getValue())
            .ifPresent(kind -> addScript(kind, script.getKey(), script.getValue()));
      }
    }
  }

  private Optional<CheckKind> kindOf(NodePackage owner, String script) {
    return CheckKind.ofName(script)
        .or(
            () ->
                Optional.of(owner.script(script).calls())
                    .filter(calls -> calls.size() == 1 && !KnownTool.isUnsafe(calls.get(0).bare()))
                    .flatMap(calls -> calls.get(0).tool())
                    .map(KnownTool::kind));
  }

  private void addUsualScripts(NodePackage owner) {
    for (Map.Entry<CheckKind, String> usual : USUAL_SCRIPTS) {
      // A build may run tsc on less than the script for types does.
      if (usual.getKey() == CheckKind.TYPES || !hasStep(usual.getKey(), owner)) {
        Stream.of(usual.getValue().split(" ", -1))
            .filter(owner.scripts()::contains)
            .findFirst()
            .filter(
                name -> !workspace.leavesOf(callOf(owner, name)).stream().allMatch(this::isGated))
            .ifPresent(name -> addScript(usual.getKey(), owner, name));
      }
    }
  }

  /** A step at the root counts for a member only if it runs that member's script. */
  private boolean hasStep(CheckKind kind, NodePackage owner) {
    return kindsGated.contains(Map.entry(kind, owner.folder().name()));
  }

  private static ToolCall callOf(NodePackage owner, String script) {
    return new ToolCall(owner.folder().name(), List.of("npm", "run", script), "", "");
  }

  private void addScript(CheckKind kind, NodePackage owner, String name) {
    if (!name.matches("[\\w:.@/-]+") || !scriptsSeen.add(Map.entry(owner, name))) {
      return;
    }
    ShellScript script = owner.script(name);
    List<ToolCall> calls = script.calls();
    boolean canSplit =
        kind != CheckKind.BUILD
            && script.isChain()
            && owner.hooksOf(name).isEmpty()
            && calls.stream().allMatch(call -> call.folder().equals(owner.folder().name()));
    if (canSplit && calls.size() == 1 && canAddFlags(calls.get(0), owner)) {
      addScriptWithFlags(owner, name, calls.get(0));
    } else if (canSplit && calls.stream().allMatch(call -> isCallOfChecks(call) || canCopy(call))) {
      for (ToolCall call : calls) {
        if (isCallOfChecks(call)) {
          workspace
              .scriptsRunBy(call)
              .forEach(
                  inner ->
                      addScript(
                          kindOf(inner.getKey(), inner.getValue()).orElseThrow(),
                          inner.getKey(),
                          inner.getValue()));
        } else {
          addTool(call, owner);
        }
      }
    } else {
      addLogStep(kind, callOf(owner, name), manager.run(name, owner.folder().name(), ""));
    }
  }

  private boolean isCallOfChecks(ToolCall call) {
    List<Map.Entry<NodePackage, String>> scripts = workspace.scriptsRunBy(call);
    return !scripts.isEmpty()
        && call.environment().isEmpty()
        && ScriptCall.of(call).filter(run -> !run.inMembers() && !run.hasArguments()).isPresent()
        && scripts.stream()
            .allMatch(script -> kindOf(script.getKey(), script.getValue()).isPresent());
  }

  private boolean canAddFlags(ToolCall call, NodePackage owner) {
    return workspace.scriptsRunBy(call).isEmpty()
        && call.tool()
            .map(tool -> asInstalled(tool, owner))
            .filter(tool -> tool.canFollow(call.bare()))
            .isPresent();
  }

  /** Tell whether a step can run a tool itself, with no script around it. */
  private boolean canCopy(ToolCall call) {
    return call.isPlain()
        && workspace.scriptsRunBy(call).isEmpty()
        // A wrapper such as c8 may hold a check of its own.
        && String.join(" ", call.unwrapped())
            .replaceFirst("^(?:pnpm|yarn) ", "")
            .equals(call.bare())
        && call.tool().isPresent();
  }

  private boolean isInstalledTool(ToolCall call, NodePackage user) {
    return packageOf(call).matches("bun|node") || workspace.installs(user, packageOf(call));
  }

  /** Return a part of the name of the package that a tool comes from. */
  private static String packageOf(ToolCall call) {
    String program = call.bare().split(" ", 2)[0];
    return program.equals("tsc") ? "typescript" : program;
  }

  private void addScriptWithFlags(NodePackage owner, String name, ToolCall call) {
    KnownTool tool = asInstalled(call.tool().orElseThrow(), owner);
    noteGated(call);
    if (!tool.canBeRead()) {
      draft.logStep(
          tool.kind(),
          asInCi(List.of(call)) + manager.run(name, owner.folder().name(), tool.flags()));
      return;
    }
    // phax-sarif cannot see that the script is one tool, whose exit code means only that it found
    // something.
    boolean exitMeansFindings =
        tool.kind() != CheckKind.TEST && !call.bare().matches(".* (?:-b|--build)(?: .*)?");
    String exits =
        exitMeansFindings
            ? " --findings-exit 1" + (call.runs(KnownTool.TSC) ? " --findings-exit 2" : "")
            : "";
    addFormatter(tool);
    draft.step(
        tool.read(tool.reader() + exits, ""), owner.folder(), manager.run(name, "", tool.flags()));
  }

  private void addTool(ToolCall call, NodePackage user) {
    KnownTool tool = asInstalled(call.tool().orElseThrow(), user);
    String launcher =
        call.bare().matches("(?:node|bun) .*")
            ? ""
            : manager.exec(workspace.root(), user, packageOf(call));
    // phax-junit sets CI itself.
    String variables = (tool.canBeRead() ? "" : asInCi(List.of(call))) + call.environment();
    noteGated(call);
    addFormatter(tool);
    draft.step(tool, user.folder(), variables + launcher + tool.adapt(call.bare()));
  }

  private void addLogStep(CheckKind kind, ToolCall call, String command) {
    List<ToolCall> leaves = workspace.leavesOf(call);
    Optional<ToolCall> unfit =
        leaves.stream()
            .filter(leaf -> KnownTool.isUnsafe(leaf.bare()) || leaf.bare().matches(NEEDS_A_BROWSER))
            .findFirst();
    if (unfit.isPresent()) {
      // A script called "format" is meant to edit, so there is nothing to warn of.
      if (kind != CheckKind.FORMAT) {
        draft.warn(
            Markdown.code(command)
                + " has no step, since "
                + Markdown.code(Text.oneLine(unfit.get().text()))
                + " edits files, watches them or needs a browser.");
      }
      return;
    }
    for (Map.Entry<NodePackage, String> script : workspace.scriptsReachedBy(call)) {
      kindOf(script.getKey(), script.getValue())
          .ifPresent(own -> kindsGated.add(Map.entry(own, script.getKey().folder().name())));
    }
    leaves.forEach(this::noteGated);
    draft.logStep(kind == CheckKind.BUILD ? buildKind : kind, asInCi(leaves) + command);
  }

  /** Outside CI, these runners watch for changes, or let one test's `.only` skip the others. */
  private static String asInCi(List<ToolCall> calls) {
    return calls.stream()
            .anyMatch(
                call -> call.bare().matches("(?:vitest|(?:bun|react-scripts|craco) test)(?: .*)?"))
        ? "env CI=true "
        : "";
  }

  private void noteGated(ToolCall call) {
    call.tool().ifPresent(tool -> kindsGated.add(Map.entry(tool.kind(), call.folder())));
    gated.add(call);
  }

  private boolean isGated(ToolCall leaf) {
    return gated.stream()
        .anyMatch(
            call ->
                call.folder().equals(leaf.folder())
                    && (call.bare().equals(leaf.bare())
                        || (!leaf.isPlain() && leaf.tool().filter(call::runs).isPresent())));
  }

  private void addConfiguredTools(NodePackage user) {
    ProjectFolder folder = user.folder();
    boolean hasTypeScript =
        !user.project().typeCheckers().isEmpty() && !user.project().sources().isEmpty();
    // With references, tsc checks nothing unless it is told to build them.
    String tsc =
        (workspace.installs(user, "vue-tsc") ? "vue-tsc" : "tsc")
            + (folder.text("tsconfig.json").contains("\"references\"") ? " -b" : " --noEmit");
    if (hasTypeScript && !hasStep(CheckKind.TYPES, user)) {
      addConfigured(user, Optional.of("tsconfig.json"), "typescript", tsc);
    }
    addConfigured(
        user,
        config(user, "eslint\\.config\\.[cm]?[jt]s|\\.eslintrc(?:\\.\\w+)?", "eslintConfig"),
        "eslint",
        "eslint ." + extensions(user));
    addConfigured(user, folder.first("biome.json", "biome.jsonc"), "@biomejs/biome", "biome lint");
    addConfigured(
        user,
        config(user, "\\.prettierrc(?:\\.\\w+)?|prettier\\.config\\.\\w+", "prettier"),
        "prettier",
        "prettier .");
    if (manager == PackageManager.BUN
        && !hasStep(CheckKind.TEST, user)
        && !hasStep(CheckKind.TEST, workspace.root())
        && !user.project().tests().isEmpty()) {
      addTool(new ToolCall(folder.name(), List.of("bun", "test"), "", ""), user);
    }
  }

  private static Optional<String> config(NodePackage user, String files, String manifestKey) {
    return user.folder()
        .matching(files)
        .or(
            () ->
                Optional.of("package.json")
                    .filter(unused -> user.manifest().get(manifestKey).isPresent()));
  }

  /** Without the flat config, ESLint reads only the .js files of a folder. */
  private static String extensions(NodePackage user) {
    if (user.folder().matching("eslint\\.config\\..*").isPresent()) {
      return "";
    }
    List<String> sources = user.project().sources();
    String others =
        Stream.of(".jsx", ".cjs", ".mjs", ".ts", ".tsx")
            .filter(each -> sources.stream().anyMatch(file -> file.endsWith(each)))
            .collect(joining(","));
    return others.isEmpty() ? "" : " --ext .js," + others;
  }

  private void addConfigured(
      NodePackage user, Optional<String> config, String dependency, String command) {
    ToolCall call = new ToolCall(user.folder().name(), List.of(command.split(" ", -1)), "", "");
    KnownTool tool = call.tool().orElseThrow();
    // A linter at the root walks down into the members, but tsc reads only its own tsconfig.json.
    NodePackage top = tool.equals(KnownTool.TSC) ? user : workspace.root();
    boolean isRun =
        gated.stream()
            .anyMatch(
                other ->
                    (other.folder().equals(call.folder())
                            || other.folder().equals(top.folder().name()))
                        && (other.runs(tool)
                            || (tool.equals(KnownTool.BIOME)
                                && other.bare().matches("biome (?:check|ci)\\b.*"))
                            || (tool.equals(KnownTool.ESLINT)
                                && other.bare().matches("(?:next|ng) lint.*"))));
    if (config.isEmpty() || isRun) {
      return;
    }
    // A shared config package, such as eslint-config-next, brings the tool with it.
    if (workspace.installs(user, dependency)) {
      addTool(call, user);
    } else {
      draft.warn(
          dependency
              + " is configured in "
              + user.folder().fromRoot(config.get())
              + ", but package.json does not install it, so it has no step.");
    }
  }

  /** Return a tool as far as its version and the installed packages let its output be read. */
  private KnownTool asInstalled(KnownTool tool, NodePackage user) {
    if (tool.equals(KnownTool.ESLINT)) {
      // ESLint has no SARIF formatter of its own, and init installs nothing.
      String own =
          user.folder().isRoot()
              ? "./" + OWN_FORMATTER + " --ignore-pattern " + OWN_FORMATTER
              : user.folder().name().replaceAll("[^/]+", "..") + "/" + OWN_FORMATTER;
      return tool.read(
          tool.reader(),
          "-f " + (workspace.installs(user, FORMATTER_PACKAGE) ? FORMATTER_PACKAGE : own));
    }
    if (tool.equals(KnownTool.JEST) && !workspace.installs(user, "jest-junit")) {
      return tool.unread();
    }
    return tool.name().startsWith("biome")
        ? tool.inVersion(manager.versionOf("@biomejs/biome", workspace.root()))
        : tool;
  }

  private void addFormatter(KnownTool tool) {
    if (tool.flags().contains(OWN_FORMATTER)) {
      try (InputStream input =
          requireNonNull(NodeGate.class.getResourceAsStream("eslint-sarif.cjs"))) {
        draft.file(OWN_FORMATTER, new String(input.readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
