package dev.phaxkit.phax.init;

import java.util.regex.Pattern;

/** Recognise a Rust or a Go project. */
final class NativeProject {
  private static final Pattern GOLANGCI_2 =
      Pattern.compile("(?m)^\\W*version[\"']?\\s*[:=]\\s*[\"']?2");

  private NativeProject() {}

  static void detectCargo(ProjectFolder folder, ConfigDraft draft) {
    if (folder.has("Cargo.toml")) {
      String manifest = folder.isRoot() ? "" : " --manifest-path " + folder.fromRoot("Cargo.toml");
      draft.found("Cargo", folder.fromRoot("Cargo.toml"));
      draft.setup("cargo fetch" + manifest + (folder.has("Cargo.lock") ? " --locked" : ""));
      draft.tests("cargo test --workspace" + manifest);
      draft.output(folder.fromRoot("target"));
      folder
          .first("clippy.toml", ".clippy.toml")
          .ifPresent(
              file ->
                  draft.warn(
                      "Clippy writes no SARIF, so it has no step. To run it, add `cargo clippy -- -D warnings`."));
    }
  }

  static void detectGo(ProjectFolder folder, ConfigDraft draft) {
    if (folder.has("go.mod")) {
      String go = folder.command("go", "-C");
      draft.found("Go", folder.fromRoot("go.mod"));
      draft.setup(go + " mod download");
      draft.tests(go + " test ./...");
      folder
          .matching("\\.golangci\\.(?:ya?ml|toml|json)")
          .ifPresent(config -> addGolangci(folder, config, draft));
    }
  }

  private static void addGolangci(ProjectFolder folder, String config, ConfigDraft draft) {
    if (!folder.isRoot()) {
      draft.warn(
          "golangci-lint is configured in "
              + folder.fromRoot(config)
              + ", but it must run in that folder. Add a step with a script that does so.");
      return;
    }
    boolean version2 = GOLANGCI_2.matcher(folder.text(config)).find();
    draft.found("golangci-lint", config);
    draft.linter(
        "-- golangci-lint run "
            + (version2 ? "--output.sarif.path=stdout" : "--out-format=sarif")
            + " --max-same-issues=0 --max-issues-per-linter=0");
  }
}
