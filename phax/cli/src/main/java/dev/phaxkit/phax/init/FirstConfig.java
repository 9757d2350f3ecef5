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
import dev.phaxkit.core.project.Ecosystem;
import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.Projects;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Write a repository's first phax.json, and say what was found and what to run next. */
public final class FirstConfig {
  private static final String IGNORES = ".gitignore";

  /** What a step has before the tool that does its work. */
  private static final String WRAPPERS =
      "^(?:phax-\\S+ .*? -- |sh \\.phax/\\S+ \\S+ )?(?:env |\\w+=\\S* )*";

  private static final Pattern SETUP_LIST = Pattern.compile("(?s) *\"setup\": \\[\n.*?\n *]");
  private static final int LINE_WIDTH = 80;

  private final Workspace workspace;
  private final Projects projects;
  private final Progress progress;
  private final ConfigDraft draft = new ConfigDraft();

  private FirstConfig(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
    projects = Projects.in(workspace);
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
    if (!isIgnored(ConfigFiles.LOCAL)) {
      append(IGNORES, ConfigFiles.LOCAL);
    }
    for (Map.Entry<String, String> entry : draft.ignores()) {
      append(entry.getKey(), entry.getValue());
    }
    // Last, so that init can be run again if anything before it failed.
    create(ConfigFiles.PROJECT, json);
    Config config = ConfigFiles.load(workspace, null);
    config.setup().forEach(command -> progress.line("Setup: " + command));
    config.gateSteps().forEach(step -> progress.line("Gate step: " + step.command()));
    warn(config);
    sayWhatIsNext(config);
  }

  private void detect() {

    CiChecks ci = new CiChecks(projects.root(), draft::warn);
    LayersEntry.add(projects, draft);
    for (Ecosystem ecosystem : Ecosystem.values()) {
      List<Project> nameable = projects.of(ecosystem).stream().filter(this::canBeNamed).toList();
      Toolchain.of(ecosystem, projects.root()).describe(nameable, ci, draft);
    }
    ci.gateOwnScripts(draft);
    ci.ungated().forEach(draft::warn);
    if (!projects.leftOut().isEmpty()) {
      progress.line(
          "Passed over, as examples or test data: " + Text.firstFew(projects.leftOut(), 5) + ".");
    }
  }

  private boolean canBeNamed(Project project) {
    String folder = project.folder().name();
    boolean isPlain = folder.matches("(?U)(?!-)[\\w@+./-]*");
    if (!isPlain) {
      draft.warn(
          "The project in "
              + Text.quote(folder)
              + " has no step, since a command with no shell cannot name that folder.");
    }
    return isPlain;
  }

  private void create(String name, String text) throws IOException {
    Path file = workspace.root().resolve(name);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      progress.line("Kept " + name + ".");
      return;
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(
        file, name.endsWith(".json") ? inProjectStyle(text) : text, StandardOpenOption.CREATE_NEW);
    progress.line("Wrote " + name + ".");
    if (isIgnored(name)) {
      draft.warn("git ignores " + name + ". Commit it with git add --force.");
    }
  }

  /** Lay JSON out as the project's formatter would, since the gate may check this file too. */
  private String inProjectStyle(String json) {
    Matcher indent =
        Pattern.compile("\\{\\R([ \t]+)").matcher(projects.root().text("package.json"));
    String unit = indent.find() ? indent.group(1) : "  ";
    String compact =
        SETUP_LIST
            .matcher(json)
            .replaceFirst(
                list -> {
                  String line = list.group().replaceAll(",\n *", ", ").replaceAll("\n *", "");
                  return Matcher.quoteReplacement(
                      line.length() <= LINE_WIDTH ? line : list.group());
                });
    return Pattern.compile("(?m)^ +")
        .matcher(compact)
        .replaceAll(spaces -> unit.repeat(spaces.group().length() / 2));
  }

  private void append(String name, String entry) throws IOException {
    Path file = workspace.root().resolve(name);
    String text = Files.exists(file) ? new String(UserFiles.read(file, name), UTF_8) : "";
    if (text.lines().noneMatch(entry::equals)) {
      String newline = text.contains("\r\n") ? "\r\n" : "\n";
      String line = (text.isEmpty() || text.endsWith("\n") ? "" : newline) + entry + newline;
      Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      progress.line("Added " + entry + " to " + name + ".");
    }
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
    Programs programs = Programs.from(workspace.root());
    Stream.concat(config.setup().stream(), config.gateSteps().stream().map(GateStep::command))
        .flatMap(command -> Stream.of(command.text(), command.text().replaceFirst(WRAPPERS, "")))
        // A program in node_modules is not missing: the setup installs it.
        .filter(command -> !command.startsWith("node_modules/"))
        .flatMap(command -> programs.problem(new Command(command).words()).stream())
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
    progress.line("Then `phax-conformance check --canaries` proves that the gate can fail.");
    if (draft.files().containsKey(LayersEntry.RULES_FILE)) {
      progress.line("`phax-layers init --write` drafts layering rules from today's dependencies.");
    }
  }
}
