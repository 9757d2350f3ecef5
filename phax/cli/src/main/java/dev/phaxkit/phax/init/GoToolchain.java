package dev.phaxkit.phax.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gates each Go module by itself, since {@code ./...} stops at a module's edge even in a workspace.
 */
record GoToolchain(ProjectFolder root) implements Toolchain {
  private static final String VERSION_2 = "^\\W*version[\"']?\\s*[:=]\\s*[\"']?2";

  @Override
  public void describe(List<Project> modules, CiChecks ci, ConfigDraft draft) {
    for (Project module : modules) {
      draft.found("Go", module);
      // go vet and go test fail in a module with no package, such as one that only pins tools.
      if (module.tests().isEmpty()
          && module.sources().stream().allMatch(file -> file.equals("tools.go"))) {
        draft.warn(
            module.folder().fromRoot("go.mod") + " has no package to check, so it has no step.");
      } else {
        describe(module, modules, ci, draft);
      }
    }
  }

  private void describe(Project module, List<Project> modules, CiChecks ci, ConfigDraft draft) {
    ProjectFolder folder = module.folder();
    String go = (isOutsideItsWorkspace(folder) ? "env GOWORK=off " : "");
    draft.setup(go + Toolchain.inFolder("go", "-C", folder) + " mod download");
    // gofmt, unlike the others, goes on into the modules below.
    if (modules.stream()
        .noneMatch(other -> !other.equals(module) && other.folder().contains(folder.name()))) {
      for (ToolCall call : ci.commandsFor(KnownTool.GOFMT, module, true, "gofmt -l .")) {
        draft.step(
            KnownTool.GOFMT,
            folder,
            KnownTool.GOFMT.adapt(call.bare().replace(" -l", "").replaceFirst(" |$", " -l$0")));
      }
    }
    for (ToolCall call : ci.commandsFor(KnownTool.GO_VET, module, true, "go vet ./...")) {
      draft.step(
          KnownTool.GO_VET, folder, go + call.environment() + KnownTool.GO_VET.adapt(call.bare()));
    }
    for (ToolCall call :
        ci.commandsFor(
            KnownTool.STATICCHECK, module, folder.has("staticcheck.conf"), "staticcheck ./...")) {
      draft.step(KnownTool.STATICCHECK, folder, go + KnownTool.STATICCHECK.adapt(call.bare()));
    }
    Optional<String> config =
        nearest(folder, ".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json");
    boolean isVersion1 =
        config.filter(file -> root.mentioning(VERSION_2, file).isEmpty()).isPresent();
    for (ToolCall call :
        ci.commandsFor(KnownTool.GOLANGCI, module, config.isPresent(), "golangci-lint run")) {
      String format = isVersion1 ? " --out-format=sarif" : " --output.sarif.path=stdout";
      draft.step(KnownTool.GOLANGCI, folder, go + KnownTool.GOLANGCI.adapt(call.bare()) + format);
    }
    for (KnownTool tool : List.of(KnownTool.GO_BUILD, KnownTool.GO_TEST)) {
      for (ToolCall call :
          ci.commandsFor(
              tool,
              module,
              tool.equals(KnownTool.GO_TEST),
              tool.name() + flagsInCi(tool, ci) + " ./...")) {
        // Otherwise go build leaves a lone program in the tree.
        String command = tool.adapt(call.bare()).replaceFirst("^go build", "go build -o /dev/null");
        draft.logStep(
            tool.kind(),
            go
                + call.environment()
                + Toolchain.inFolder("go", "-C", folder)
                + command.substring("go".length()));
      }
    }
  }

  /**
   * Return the flags that CI gives a tool where it loops over the modules, so that no step can copy
   * the call.
   */
  private static String flagsInCi(KnownTool tool, CiChecks ci) {
    return ci.calls().stream()
        .filter(call -> call.runs(tool) && call.obstacle().isEmpty())
        .flatMap(call -> call.words().stream())
        .filter(word -> word.matches("-(?:race|short|shuffle=on|count=1)"))
        .distinct()
        .map(word -> " " + word)
        .collect(joining());
  }

  /** Go refuses to work in a module that the go.work above it does not list. */
  private boolean isOutsideItsWorkspace(ProjectFolder folder) {
    return nearest(folder, "go.work")
        .filter(
            file ->
                Stream.of(root.text(file).replaceAll("//.*", "").split("[\\s()\"]+", -1))
                    .noneMatch(
                        word ->
                            !word.isEmpty()
                                && ToolCall.resolve(ProjectFolder.parentOf(file), word)
                                    .equals(folder.name())))
        .isPresent();
  }

  private Optional<String> nearest(ProjectFolder folder, String... names) {
    for (String above = folder.name(); ; above = ProjectFolder.parentOf(above)) {
      String place = above;
      Optional<String> found =
          Stream.of(names).map(name -> ToolCall.resolve(place, name)).filter(root::has).findFirst();
      if (found.isPresent() || above.isEmpty()) {
        return found;
      }
    }
  }
}
