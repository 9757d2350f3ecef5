package dev.phaxkit.phax.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.process.Programs;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Write a repository's first phax.json, and say what was found and what to run next. */
public final class FirstConfig {
  private static final String IGNORES = ".gitignore";

  private final Workspace workspace;
  private final Progress progress;
  private final ConfigDraft draft = new ConfigDraft();

  private FirstConfig(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
  }

  /** Write it at the working tree's root, unless a phax.json already applies. */
  public static void write(Workspace workspace, Progress progress) throws IOException {
    Path existing = ConfigFiles.folder(workspace).resolve(ConfigFiles.PROJECT);
    if (Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      throw new PhaxException(
          ExitCode.FAILURE,
          "phax init: "
              + workspace.root().relativize(existing)
              + " exists, so nothing was changed. Check it with phax validate");
    }
    new FirstConfig(workspace, progress).write();
  }

  private void write() throws IOException {
    detect();
    draft.found().forEach(found -> progress.line("Found " + found + "."));
    String name = Text.slug(String.valueOf(workspace.root().getFileName()), 60, "project");
    String json = draft.json(name);
    for (Map.Entry<String, String> file : draft.files().entrySet()) {
      create(file.getKey(), file.getValue());
    }
    ignoreLocalConfig();
    // Last, so that init can be run again if anything before it failed.
    create(ConfigFiles.PROJECT, json);
    Config config = ConfigFiles.load(workspace, null);
    config.setup().forEach(command -> progress.line("Setup: " + command));
    config.gateSteps().forEach(step -> progress.line("Gate step: " + step.command()));
    warn(config);
    sayWhatIsNext(config);
  }

  private void detect() {
    ProjectFolder root = ProjectFolder.root(workspace);
    JvmProject.detectSources(root, draft);
    int before = draft.found().size();
    detectTools(root);
    // With no project at the root, look for folders such as backend and frontend.
    if (draft.found().size() == before) {
      for (ProjectFolder folder : root.children()) {
        if (folder.name().matches("\\w[\\w.-]*")
            && !folder.name().matches("docs?|examples?|samples?|tests?")) {
          detectTools(folder);
        }
      }
    }
  }

  private void detectTools(ProjectFolder folder) {
    NodeProject.detect(folder, draft);
    JvmProject.detectBuild(folder, draft);
    NativeProject.detectCargo(folder, draft);
    NativeProject.detectGo(folder, draft);
    PythonProject.detect(folder, draft);
  }

  private void create(String name, String text) throws IOException {
    Path file = workspace.root().resolve(name);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      progress.line("Kept " + name + ".");
      return;
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    progress.line("Wrote " + name + ".");
    if (isIgnored(name)) {
      draft.warn("git ignores " + name + ". Commit it with git add --force.");
    }
  }

  private void ignoreLocalConfig() throws IOException {
    if (isIgnored(ConfigFiles.LOCAL)) {
      return;
    }
    Path file = workspace.root().resolve(IGNORES);
    String text = Files.exists(file) ? new String(UserFiles.read(file, IGNORES), UTF_8) : "";
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    String line =
        (text.isEmpty() || text.endsWith("\n") ? "" : newline) + ConfigFiles.LOCAL + newline;
    Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    progress.line("Added " + ConfigFiles.LOCAL + " to " + IGNORES + ".");
  }

  private boolean isIgnored(String path) {
    return workspace.git().attempt("check-ignore", "--quiet", "--no-index", "--", path).succeeded();
  }

  private void warn(Config config) {
    draft.warnings().forEach(progress::warn);
    if (!draft.hasTests()) {
      progress.warn(
          "No test command was found. Add yours to phax.json, as in"
              + " \"gateProfiles\": {\"default\": [{\"command\": \"make test\"}]}.");
    }
    for (String folder : draft.outputFolders()) {
      if (!isIgnored(folder + "/any.pyc")) {
        progress.warn(
            "git does not ignore "
                + folder
                + "/, so a run would commit it. Add it to "
                + IGNORES
                + ".");
      }
    }
    warnOfMissingPrograms(config);
  }

  private void warnOfMissingPrograms(Config config) {
    Stream<List<String>> commands =
        Stream.concat(config.setup().stream(), config.gateSteps().stream().map(GateStep::command))
            .map(Command::words);
    // A linter in node_modules is not missing: the setup installs it.
    Stream<List<String>> linters =
        draft.linters().stream().filter(words -> !words.get(0).startsWith("node_modules/"));
    Programs programs = Programs.from(workspace.root());
    Stream.concat(commands, linters)
        .flatMap(words -> programs.problem(words).stream())
        .distinct()
        .forEach(progress::warn);
  }

  private void sayWhatIsNext(Config config) {
    if (config.gateSteps().isEmpty()) {
      progress.line("Next, add a gate step and run `phax validate`.");
      return;
    }
    progress.line(
        config.setup().isEmpty()
            ? "Next, run `phax gate`."
            : "Next, run the setup if this checkout lacks its dependencies, and then `phax gate`.");
    progress.line(
        "`phax-conformance check --rehearse` tries the config in a fresh worktree, as a run would.");
    if (draft.files().containsKey(JvmProject.RULES_FILE)) {
      progress.line("`phax-layers init --write` drafts layering rules from today's dependencies.");
    }
  }
}
