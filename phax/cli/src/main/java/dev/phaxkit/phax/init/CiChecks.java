package dev.phaxkit.phax.init;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The commands that a repository's CI and pre-commit hooks run, and which of them the gate has
 * taken up.
 */
final class CiChecks {
  /** The obstacle of an action or a workflow whose code is not in this repository. */
  static final String ELSEWHERE = "its code is in another repository";

  /** Stands for the files that pre-commit gives a hook. */
  static final String FILES = "$FILES";

  private static final Pattern NO_CHECK =
      Pattern.compile(
          "(?:echo|printf|test|\\[\\[?|export|set|for|exit|mkdir|rm|cp|mv|ls|cat|cd|chmod|curl|wget|tar|sed|awk|grep|find|tee|jq|gh"
              + "|apt|apt-get|brew|pip3?|pipx|rustup|pre-commit|docker|coverage|make \\S+ \\S+=.*)(?: .*)?"
              + "|.* (?:--version|--help|--exit-zero|install|sync|add|upload|ci)(?: .*)?");

  private final TaskFiles tasks;
  private final List<ToolCall> calls = new ArrayList<>();
  private final Set<String> gated = new HashSet<>();

  CiChecks(ProjectFolder root, Consumer<String> warn) {
    tasks = new TaskFiles(root);
    Workflows.read(root, warn).forEach(call -> calls.addAll(tasks.expand(call)));
    if (calls.isEmpty()) {
      // With no CI, a Makefile's usual targets say how the project checks itself.
      for (String target : List.of("lint", "check", "test")) {
        if (root.mentioning("^" + target + " *:(?!=)", "Makefile").isPresent()) {
          calls.addAll(tasks.expand(new ToolCall("", List.of("make", target), "Makefile", "")));
        }
      }
    }
    try {
      calls.addAll(PreCommit.read(root));
    } catch (PhaxException e) {
      warn.accept(e.getMessage() + ". Its hooks were not read.");
    }
    calls.removeIf(call -> call.text().matches(".* --(?:version|help|exit-zero)(?: .*)?"));
  }

  List<ToolCall> calls() {
    return calls;
  }

  /** Record that a step does the work of a call. */
  void gate(ToolCall call) {
    gated.add(key(call));
  }

  /**
   * Return the commands with which a project should run a tool. They are CI's own where a step can
   * copy those. Otherwise it is the usual command, if the project configures the tool or CI runs it
   * in some other way.
   */
  List<ToolCall> commandsFor(KnownTool tool, Project project, boolean isConfigured, String usual) {
    String folder = project.folder().name();
    List<ToolCall> uses =
        calls.stream().filter(call -> call.runs(tool) && mayConcern(call, folder)).toList();
    List<ToolCall> copied =
        uses.stream()
            .filter(call -> call.folder().equals(folder) && call.isPlain() && !isOpenEnded(call))
            .toList();
    // A hook repeats what CI runs, with other flags.
    if (copied.stream().anyMatch(call -> !call.origin().equals(PreCommit.FILE))) {
      copied = copied.stream().filter(call -> !call.origin().equals(PreCommit.FILE)).toList();
    }
    uses.stream()
        .filter(
            call ->
                !isOpenEnded(call) && (call.obstacle().isEmpty() || tool.kind() != CheckKind.TEST))
        .forEach(this::gate);
    if (!copied.isEmpty() || (!isConfigured && uses.isEmpty())) {
      return copied;
    }
    return ShellScript.of(usual, folder, "").calls();
  }

  /**
   * Give a step to each check that is a make target or a script of the repository, and has no step
   * yet.
   */
  void gateOwnScripts(ConfigDraft draft) {
    for (ToolCall call : calls) {
      boolean isOwn = call.bare().matches("make [\\w-]+") || tasks.scriptOf(call).isPresent();
      Optional<CheckKind> kind = CheckKind.ofName(call.bare());
      if (isOwn
          && call.tool().isEmpty()
          && call.isPlain()
          && call.folder().isEmpty()
          && kind.filter(each -> each != CheckKind.FORMAT).isPresent()) {
        draft.logStep(kind.orElseThrow(), call.environment() + String.join(" ", call.unwrapped()));
        gate(call);
      }
    }
  }

  /** Return a warning for each file that has checks with no step. */
  List<String> ungated() {
    Map<String, Set<String>> byOrigin = new LinkedHashMap<>();
    for (ToolCall call : calls) {
      if (!gated.contains(key(call)) && isCheck(call)) {
        String text =
            Markdown.code(Text.clip(Text.oneLine(call.text().replace(" " + FILES, "")), 100));
        String place = call.folder().isEmpty() ? "" : " in " + call.folder();
        String why = call.obstacle().isEmpty() ? "" : " (" + call.obstacle() + ")";
        byOrigin
            .computeIfAbsent(call.origin(), unused -> new LinkedHashSet<>())
            .add(text + place + why);
      }
    }
    return byOrigin.entrySet().stream()
        .map(
            each ->
                "No step runs these checks of "
                    + each.getKey()
                    + ": "
                    + String.join(", ", each.getValue())
                    + ".")
        .toList();
  }

  private static boolean isCheck(ToolCall call) {
    String start = String.join(" ", call.unwrapped().stream().limit(3).toList());
    return call.origin().equals(PreCommit.FILE)
        || call.obstacle().equals(ELSEWHERE)
        || call.tool().isPresent()
        || call.text()
            .matches(".*(?:git diff .*--exit-code|go mod (?:verify|tidy -diff)|\\baudit\\b).*")
        || (!NO_CHECK.matcher(String.join(" ", call.unwrapped())).matches()
            && !NO_CHECK.matcher(call.bare()).matches()
            && (CheckKind.ofName(start).isPresent()
                || CheckKind.ofName(call.bare().split(" ", 2)[0]).isPresent()
                || call.bare().matches("(?:tox|nox|hatch|just|task|make)(?: .*)?")));
  }

  /**
   * A call in a folder above may reach down, and one in a folder that a variable names may run
   * anywhere.
   */
  private static boolean mayConcern(ToolCall call, String folder) {
    return call.folder().isEmpty()
        || call.folder().contains("$")
        || (folder + "/").startsWith(call.folder() + "/");
  }

  private static boolean isOpenEnded(ToolCall call) {
    return call.text().matches(".* -(?:fuzz|bench)\\b.*");
  }

  private static String key(ToolCall call) {
    return call.folder() + " " + call.bare();
  }
}
