package dev.phaxkit.phax.init;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What has been found in a repository so far, and the config that follows from it. */
final class ConfigDraft {
  // Only findings on changed lines count, so that the linter's old warnings do not fail the gate.
  private static final String CHANGED_ONLY = " --changed lines ";

  private final List<String> found = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<String> setup = new ArrayList<>();
  private final List<List<String>> linters = new ArrayList<>();
  private final List<Object> checks = new ArrayList<>();
  private final List<Object> tests = new ArrayList<>();
  private final Map<String, Object> hooks = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();
  private final Set<String> outputFolders = new LinkedHashSet<>();

  /** Record what was found, and the file that shows it. */
  void found(String what, String evidence) {
    found.add(what + " (" + evidence + ")");
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  void setup(String command) {
    setup.add(command);
  }

  void tests(String command) {
    tests.add(Json.object("command", command, "surface", "local", "firing", "every-phase"));
  }

  /** Add a step for a linter, given what follows phax-sarif's own options. */
  void linter(String arguments) {
    reportStep("phax-sarif gate-report" + CHANGED_ONLY + arguments, "local");
    List<String> words = List.of(arguments.split(" ", -1));
    linters.add(words.subList(words.indexOf("--") + 1, words.size()));
  }

  /** Have a linter give the brief, unless an earlier find does. */
  void linterBrief(String arguments) {
    hook(Hooks.BRIEF, "phax-sarif brief" + CHANGED_ONLY + arguments);
  }

  void reportStep(String command, String surface) {
    checks.add(
        Json.object(
            "command", command,
            "surface", surface,
            "firing", "every-phase",
            "output", "gate-report",
            "input", "gate-request"));
  }

  /** Declare a hook's provider, unless an earlier find has. */
  void hook(HookSpec hook, String command) {
    hooks.putIfAbsent(hook.configKey().orElseThrow(), Json.object("command", command));
  }

  /** Add a file that the config needs. One that exists is left as it is. */
  void file(String path, String text) {
    files.put(path, text);
  }

  /** Record a folder that the commands fill, which git should ignore. */
  void output(String folder) {
    outputFolders.add(folder);
  }

  List<String> found() {
    return found;
  }

  List<String> warnings() {
    return warnings;
  }

  /** Return the commands that phax-sarif will run, each as its words. */
  List<List<String>> linters() {
    return linters;
  }

  Map<String, String> files() {
    return files;
  }

  Set<String> outputFolders() {
    return outputFolders;
  }

  boolean hasTests() {
    return !tests.isEmpty();
  }

  String json(String name) {
    Map<String, Object> config = Json.object("version", 1L, "name", name);
    config.putAll(hooks);
    if (!setup.isEmpty()) {
      config.put("commands", Json.object("setup", setup));
    }
    // The first failure ends the gate, so the quick checks go before the tests.
    List<Object> steps = Stream.concat(checks.stream(), tests.stream()).toList();
    if (!steps.isEmpty()) {
      config.put("gateProfiles", Json.object("default", steps));
    }
    return Json.pretty(config);
  }
}
