package dev.phaxkit.phax.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Look inside a call of make, tox or a shell script, for the commands that it runs. */
final class TaskFiles {
  private static final int MAX_DEPTH = 8;
  private static final Pattern MAKE_VARIABLE =
      Pattern.compile("(?m)^(?:export +)?(\\w+) *[:?]?= *(.*)");
  private static final Pattern MAKE_REFERENCE = Pattern.compile("(?<!\\$)\\$[({](\\w+)[)}]");

  private final ProjectFolder root;

  TaskFiles(ProjectFolder root) {
    this.root = root;
  }

  /**
   * Return the commands that a call runs, if any is a known tool or a package script. Otherwise
   * return the call.
   */
  List<ToolCall> expand(ToolCall call) {
    return expand(call, new HashSet<>());
  }

  private List<ToolCall> expand(ToolCall call, Set<String> seen) {
    if (call.tool().isPresent()) {
      return List.of(call);
    }
    if (!seen.add(call.folder() + " " + call.text())) {
      return List.of();
    }
    List<String> words = List.of(call.bare().split(" ", -1));
    List<ToolCall> inner =
        switch (words.get(0)) {
          case "make" -> make(call, words);
          case "tox" -> tox(call, words);
          default ->
              scriptOf(call)
                  .map(file -> ShellScript.of(root.text(file), call).calls())
                  .orElse(List.of());
        };
    List<ToolCall> leaves = inner.stream().flatMap(each -> expand(each, seen).stream()).toList();
    boolean isKnown =
        leaves.stream()
            .anyMatch(leaf -> leaf.tool().isPresent() || ScriptCall.of(leaf).isPresent());
    return isKnown ? leaves : List.of(call);
  }

  /** Return the repository's shell script that a call starts. */
  Optional<String> scriptOf(ToolCall call) {
    return call.unwrapped().stream()
        .filter(word -> !word.matches("sh|bash|-\\w+"))
        .findFirst()
        .map(word -> ToolCall.resolve(call.folder(), word))
        .filter(
            file ->
                root.has(file)
                    && (file.endsWith(".sh") || root.text(file).matches("(?s)#![^\n]*sh\\s.*")));
  }

  private List<ToolCall> make(ToolCall call, List<String> words) {
    int option = words.indexOf("-C");
    String inner = option > 0 && option + 1 < words.size() ? words.get(option + 1) : "";
    ToolCall place = call.in(ToolCall.resolve(call.folder(), inner));
    String makefile =
        withVariables(
            root.text(ToolCall.resolve(place.folder(), "Makefile"))
                .replace("\r", "")
                .replace("\\\n", " "));
    List<String> targets =
        words.stream()
            .skip(1)
            .filter(word -> word.matches("\\w[\\w./-]*") && !word.equals(inner))
            .toList();
    List<ToolCall> calls = new ArrayList<>();
    for (String target :
        targets.isEmpty() ? List.of("\\w[\\w-]*") : targets.stream().map(Pattern::quote).toList()) {
      Matcher rule =
          Pattern.compile("(?m)^" + target + " *:(?!=)([^#\n]*+).*+((?:\n(?:[\t#].*+|$))*+)")
              .matcher(makefile);
      if (rule.find()) {
        for (String needed : new Command(rule.group(1)).words()) {
          calls.addAll(ShellScript.of("make " + needed, place).calls());
        }
        // Each line has a shell of its own, and make ignores the failure of one that starts with
        // "-".
        rule.group(2)
            .lines()
            .filter(line -> !line.matches("\t@?-.*"))
            .forEach(
                line ->
                    calls.addAll(
                        ShellScript.of(
                                line.replaceFirst("^\t[\\s@+]*", "").replace("$$", "$"), place)
                            .calls()));
      }
    }
    return calls;
  }

  private static String withVariables(String makefile) {
    Map<String, String> values = new HashMap<>(Map.of("MAKE", "make"));
    MAKE_VARIABLE
        .matcher(makefile)
        .results()
        .forEach(each -> values.putIfAbsent(each.group(1), each.group(2)));
    String text = makefile;
    for (int depth = 0; depth < MAX_DEPTH && text.length() < UserFiles.MAX_BYTES; depth++) {
      text =
          MAKE_REFERENCE
              .matcher(text)
              .replaceAll(
                  use ->
                      Matcher.quoteReplacement(
                          values.getOrDefault(use.group(1), "$" + use.group(1))));
    }
    return text;
  }

  private List<ToolCall> tox(ToolCall call, List<String> words) {
    String ini = root.text(ToolCall.resolve(call.folder(), "tox.ini")).replace("\r", "");
    Document toml =
        Document.read(root, ToolCall.resolve(call.folder(), "pyproject.toml")).get("tool", "tox");
    Matcher chosen = Pattern.compile(" -e ?([\\w.,-]+)(?: |$)").matcher(String.join(" ", words));
    String environments =
        chosen.find()
            ? chosen.group(1)
            : "py "
                + setting(ini, "tox", "env_?list")
                + " "
                + String.join(" ", toml.get("env_list").texts());
    Set<String> commands = new LinkedHashSet<>();
    for (String name : environments.strip().split("[\\s,]+", -1)) {
      String own =
          setting(ini, "testenv:" + name, "commands") + tomlCommands(toml.get("env", name));
      String code =
          own.isBlank()
              ? setting(ini, "testenv", "commands") + tomlCommands(toml.get("env_run_base"))
              : own;
      commands.add(
          code.replaceAll("\\{posargs:?([^{}]*)}", "$1")
              .replaceAll("\\{env_?python}", "python")
              .replaceAll("--basetemp=\\S+", ""));
    }
    return ShellScript.of(String.join("\n", commands), call).calls();
  }

  private static String tomlCommands(Document environment) {
    return environment.get("commands").items().stream()
        .map(command -> String.join(" ", command.texts()))
        .collect(joining("\n"));
  }

  /** Return a value in an INI file, with the indented lines that continue it. */
  private static String setting(String ini, String section, String key) {
    Matcher value =
        Pattern.compile(
                "(?m)^\\W?\\["
                    + Pattern.quote(section)
                    + "]$(?:\n(?!\\[|"
                    + key
                    + " *=).*+)*+\n"
                    + key
                    + " *=(.*+(?:\n[ \t].*+)*+)")
            .matcher(ini);
    return value.find() ? value.group(1) : "";
  }
}
