package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gates each Cargo workspace, and each crate that is in none. */
final class CargoToolchain implements Toolchain {
  private static final String TAKES_ALL = ".* --(?:workspace|all)(?: .*)?";
  private static final String TAKES_SOME = ".* (?:-p|--package|--manifest-path).*";

  @Override
  public void describe(List<Project> crates, CiChecks ci, ConfigDraft draft) {
    Set<Project> members = new HashSet<>();
    for (Project crate : crates) {
      Document workspace = Document.read(crate.folder(), "Cargo.toml").get("workspace");
      if (workspace.isPresent() || !members.contains(crate)) {
        describe(crate, workspace.isPresent(), ci, draft);
      }
      // Cargo takes any crate below a workspace for a member, unless the workspace excludes it.
      crates.stream()
          .filter(other -> workspace.isPresent() && crate.folder().contains(other.folder().name()))
          .filter(other -> !Toolchain.isMember(other, crate, workspace.get("exclude").texts()))
          .forEach(members::add);
    }
  }

  /** Cargo and rustup look for their settings from the current folder, not from the manifest's. */
  private static void describe(Project crate, boolean isWorkspace, CiChecks ci, ConfigDraft draft) {
    ProjectFolder folder = crate.folder();
    draft.found("Cargo", crate);
    draft.setup(
        draft.inFolder(folder, "cargo fetch" + (folder.has("Cargo.lock") ? " --locked" : "")));
    draft.output(folder.fromRoot("target"));
    boolean hasClippy =
        folder
            .first("clippy.toml", ".clippy.toml")
            .or(() -> folder.mentioning("lints\\.clippy", "Cargo.toml"))
            .isPresent();
    boolean hasRustfmt = folder.first("rustfmt.toml", ".rustfmt.toml").isPresent();
    Steps steps = new Steps(crate, isWorkspace, ci, draft);
    steps.add(KnownTool.CARGO_FMT, hasRustfmt, "cargo fmt --all");
    steps.add(KnownTool.CLIPPY, hasClippy, "cargo clippy --workspace --all-targets");
    steps.add(KnownTool.CARGO_BUILD, false, "cargo build --workspace");
    steps.add(KnownTool.CARGO_TEST, true, "cargo test --workspace");
  }

  private record Steps(Project crate, boolean isWorkspace, CiChecks ci, ConfigDraft draft) {
    /**
     * CI's commands may take only the root package, or a few others, so one is made to take all.
     */
    void add(KnownTool tool, boolean isConfigured, String usual) {
      String all = tool.equals(KnownTool.CARGO_FMT) ? " --all" : " --workspace";
      List<String> commands = new ArrayList<>();
      for (ToolCall call : ci.commandsFor(tool, crate, isConfigured, usual)) {
        String command = call.environment() + tool.adapt(call.bare());
        boolean isLeftToCargo = isWorkspace && !command.matches(TAKES_ALL + "|" + TAKES_SOME);
        commands.add(isLeftToCargo ? command.replaceFirst(" -- |$", all + "$0") : command);
      }
      if (isWorkspace
          && !commands.isEmpty()
          && commands.stream().noneMatch(each -> each.matches(TAKES_ALL))) {
        commands.add(tool.adapt(usual));
      }
      commands.forEach(command -> draft.step(tool, crate.folder(), command));
    }
  }
}
