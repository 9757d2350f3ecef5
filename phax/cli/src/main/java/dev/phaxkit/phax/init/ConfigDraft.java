package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What has been found in a repository so far, and the config that follows from it. */
final class ConfigDraft {
  private static final String IN_FOLDER = ".phax/in-folder.sh";
  private static final String IN_FOLDER_SCRIPT =
      """
      #!/bin/sh
      # Runs a command in a folder, since phax starts every gate step at the root.
      cd "$1" && shift && exec "$@"
      """;

  private final Map<String, List<String>> found = new LinkedHashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> setup = new LinkedHashSet<>();
  private final Map<CheckKind, Set<Object>> steps = new EnumMap<>(CheckKind.class);
  private final Map<String, Object> hooks = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();
  private final Set<String> outputFolders = new LinkedHashSet<>();
  private final Set<Map.Entry<String, String>> ignores = new LinkedHashSet<>();

  /** Record what was found, and the file that shows it. */
  void found(String what, String evidence) {
    found.computeIfAbsent(what, unused -> new ArrayList<>()).add(evidence);
  }

  void found(String what, Project project) {
    found(what, project.folder().fromRoot(project.manifest()));
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  void setup(String command) {
    setup.add(command);
  }

  /**
   * Add a step for a command that must run in a folder, through the tool's reader if it has one.
   */
  void step(KnownTool tool, ProjectFolder folder, String command) {
    if (tool.canBeRead()) {
      reportStep(tool.kind(), Toolchain.inFolder(tool.reader(), "--in", folder) + " -- " + command);
    } else {
      logStep(tool.kind(), inFolder(folder, command));
    }
  }

  /** Return a command that runs another in a folder. */
  String inFolder(ProjectFolder folder, String command) {
    if (folder.isRoot()) {
      return command;
    }
    file(IN_FOLDER, IN_FOLDER_SCRIPT);
    return "sh " + IN_FOLDER + " " + folder.name() + " " + command;
  }

  /** Add a step that runs from the root, and is judged by its exit code. */
  void logStep(CheckKind kind, String command) {
    add(kind, Json.object("command", command, "surface", "local", "firing", "every-phase"));
  }

  void reportStep(CheckKind kind, String command) {
    add(
        kind,
        Json.object(
            "command", command,
            "surface", kind == CheckKind.LAYERS ? "structural" : "local",
            "firing", "every-phase",
            "output", "gate-report",
            "input", "gate-request"));
  }

  void hook(HookSpec hook, String command) {
    hooks.put(hook.configKey().orElseThrow(), Json.object("command", command));
  }

  /** Add a file that the config needs. One that exists is left as it is. */
  void file(String path, String text) {
    files.put(path, text);
  }

  /** Record a folder that the commands fill, which git should ignore. */
  void output(String folder) {
    outputFolders.add(folder);
  }

  /** Add a line to a file such as .gitignore, unless it has that line. */
  void ignore(String file, String entry) {
    ignores.add(Map.entry(file, entry));
  }

  List<String> found() {
    return found.entrySet().stream()
        .map(each -> each.getKey() + " (" + Text.firstFew(each.getValue(), 5) + ")")
        .toList();
  }

  Set<String> warnings() {
    return warnings;
  }

  Map<String, String> files() {
    return files;
  }

  Set<String> outputFolders() {
    return outputFolders;
  }

  Set<Map.Entry<String, String>> ignores() {
    return ignores;
  }

  boolean hasTests() {
    return steps.containsKey(CheckKind.TEST);
  }

  String json(String name) {
    Map<String, Object> config = Json.object("version", 1L, "name", name);
    config.putAll(hooks);
    if (!setup.isEmpty()) {
      config.put("commands", Json.object("setup", List.copyOf(setup)));
    }
    if (!steps.isEmpty()) {
      config.put(
          "gateProfiles",
          Json.object("default", steps.values().stream().flatMap(Set::stream).distinct().toList()));
    }
    return Json.pretty(config);
  }

  private void add(CheckKind kind, Object step) {
    steps.computeIfAbsent(kind, unused -> new LinkedHashSet<>()).add(step);
  }
}
