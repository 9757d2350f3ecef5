package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gates each Cargo workspace, and each crate that is in none. */
final class CargoToolchain implements Toolchain {
  @Override
  public void describe(List<Project> crates, CiChecks ci, ConfigDraft draft) {
    Set<Project> members = new HashSet<>();
    for (Project crate : crates) {
      Document workspace = Document.read(crate.folder(), "Cargo.toml").get("workspace");
      if (workspace.isPresent() || !members.contains(crate)) {
        describe(crate, ci, draft);
      }
      // Cargo takes any crate below a workspace for a member, unless the workspace excludes it.
      crates.stream()
          .filter(other -> workspace.isPresent() && crate.folder().contains(other.folder().name()))
          .filter(other -> !Toolchain.isMember(other, crate, workspace.get("exclude").texts()))
          .forEach(members::add);
    }
  }

  private static void describe(Project crate, CiChecks ci, ConfigDraft draft) {
    ProjectFolder folder = crate.folder();
    String manifest = folder.isRoot() ? "" : " --manifest-path " + folder.fromRoot("Cargo.toml");
    draft.found("Cargo", crate);
    draft.setup("cargo fetch" + manifest + (folder.has("Cargo.lock") ? " --locked" : ""));
    draft.output(folder.fromRoot("target"));
    boolean hasClippy =
        folder
            .first("clippy.toml", ".clippy.toml")
            .or(() -> folder.mentioning("lints\\.clippy", "Cargo.toml"))
            .isPresent();
    for (ToolCall call :
        ci.commandsFor(
            KnownTool.CLIPPY, crate, hasClippy, "cargo clippy --workspace --all-targets")) {
      draft.step(
          KnownTool.CLIPPY, folder, call.environment() + KnownTool.CLIPPY.adapt(call.bare()));
    }
    boolean hasRustfmt = folder.first("rustfmt.toml", ".rustfmt.toml").isPresent();
    List<ToolCall> calls =
        new ArrayList<>(ci.commandsFor(KnownTool.CARGO_FMT, crate, hasRustfmt, "cargo fmt --all"));
    calls.addAll(ci.commandsFor(KnownTool.CARGO_BUILD, crate, false, "cargo build --workspace"));
    calls.addAll(ci.commandsFor(KnownTool.CARGO_TEST, crate, true, "cargo test --workspace"));
    for (ToolCall call : calls) {
      KnownTool tool = call.tool().orElseThrow();
      draft.logStep(
          tool.kind(),
          call.environment() + tool.adapt(call.bare()).replaceFirst(" -- |$", manifest + "$0"));
    }
  }
}
