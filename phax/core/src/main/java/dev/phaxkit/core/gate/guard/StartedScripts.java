package dev.phaxkit.core.gate.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The files that the config's commands start or take their settings from, and the scripts that
 * those start in turn. A file that a command only checks, as in {@code eslint src/a.js}, is not
 * one.
 */
final class StartedScripts {
  private static final Pattern PREFIX =
      Pattern.compile(
          "if|then|else|elif|do|while|until|!|exec|env|time|nice|timeout|command|xargs|npx|bunx|uv|uvx|poetry|pdm|pipenv|hatch|run|cross-env|\\w+=.*|-.*|\\d+[smh]?");
  private static final Pattern INTERPRETER =
      Pattern.compile(
          "(?:ba|da|z|k)?sh|source|\\.|node|tsx|ts-node|deno|bun|zx|(?:python|pypy)[\\d.]*|ruby|perl|php|java|go|awk|\\$");

  /** The interpreters whose names, later in a command, can hardly mean anything else. */
  private static final Pattern SURE_INTERPRETER =
      Pattern.compile("(?:ba|z)?sh|node|tsx|ts-node|python[\\d.]*");

  private static final Pattern PACKAGE_MANAGER =
      Pattern.compile("npm|pnpm|yarn|bun|npm-run-all|run-[sp]|turbo|lerna|nx");
  private static final Pattern FOLDER_OPTION =
      Pattern.compile("cd|pushd|--in|--prefix|--cwd|--dir|--directory|-C");
  private static final Pattern FILE_OPTION =
      Pattern.compile(
          "--?[\\w.-]*(?:config|rcfile|rules|ignore-path|baseline|format|require|import|project)[\\w.-]*|-[cfp]");
  private static final Pattern PLAIN_TOOL =
      Pattern.compile("test|\\[+|rm|cp|mv|ln|cat|grep|wc|head|tail|cut|mkdir|echo|printf|cmp|diff");
  private static final Pattern PRODUCT_FOLDER =
      Pattern.compile("(?:^|/)(?:src|lib|app|pkg|cmd|internal)/");
  private static final Pattern TOOLING =
      Pattern.compile("(?i)(?:^|/)\\.?(?:scripts?|tools?|ci|hack)/|check|lint|gate|rules|verify");
  private static final Pattern QUOTED_SCRIPT =
      Pattern.compile(
          "[\"']([\\w./-]+\\.(?:[cm]?[jt]s|sh|py|rb|pl))[\"']|[\"'](\\./[\\w/-]+)[\"']|(?m)^(?:from|import) (\\w+)");
  private static final Pattern EXPANSION =
      Pattern.compile(
          "\\$\\((?:[^()\\n]|\\([^()\\n]*+\\))*+\\)(?=\"?/)|\\$\\{[^}\\n]*}|\\$\\(\\w+\\)|\\$\\w+");
  private static final Pattern MAKE_RULE =
      Pattern.compile("(?m)^@?([\\w./][\\w./ *+-]*):(?!=)(.*)((?:\\n+[\\t ].*)*+)");
  private static final int MAX_FILES = 500;

  private final Function<String, String> original;
  private final Set<String> changedFolders = new TreeSet<>();
  private final Set<String> paths = new HashSet<>();
  private final Set<String> visited = new HashSet<>();
  private final Set<String> goPackages = new HashSet<>();
  private boolean usesGit;

  /**
   * Follow some commands.
   *
   * @param original gives a file's text before the change, which is empty if there was no such file
   * @param changed the changed paths. The workspace packages around them are looked into.
   */
  StartedScripts(List<Command> commands, Function<String, String> original, List<String> changed) {
    this.original = original;
    changed.forEach(path -> changedFolders.addAll(TreePaths.foldersAbove(path)));
    commands.forEach(command -> readCommand(command.words(), "", new ArrayList<>(List.of(""))));
  }

  boolean contains(String path) {
    return paths.contains(path)
        || (path.endsWith(".go") && path.contains("/") && goPackages.contains(folderOf(path)));
  }

  /**
   * Tell whether any of it calls git, and so may see a committed file and miss an untracked one.
   */
  boolean usesGit() {
    return usesGit;
  }

  /**
   * Read one simple command.
   *
   * @param from the file that holds it, or nothing for the config
   * @param folders where a relative path may start
   */
  private void readCommand(List<String> words, String from, List<String> folders) {
    String program = "";
    boolean wantsScript = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String next = i + 1 < words.size() ? words.get(i + 1) : "";
      String[] option = (word.contains("=") ? word : word + "=" + next).split("=", 2);
      if (FOLDER_OPTION.matcher(option[0]).matches() && folders.size() < 10) {
        folders.add(resolve(folders.get(0), option[1]));
      }
      if (word.equals("--") || (wantsScript && word.equals("-c") && program.endsWith("sh"))) {
        program = "";
        wantsScript = false;
      } else if (program.isEmpty()
          ? !PREFIX.matcher(word).matches()
          : !wantsScript
              && SURE_INTERPRETER.matcher(word).matches()
              && !words.get(i - 1).startsWith("-")
              && !PLAIN_TOOL.matcher(program).matches()) {
        program = word.substring(word.lastIndexOf('/') + 1);
        wantsScript = INTERPRETER.matcher(program).matches();
        usesGit |= program.equals("git") || program.equals("pre-commit");
        if (word.contains("/") || word.matches(".*\\.(?:py|[cm]?[jt]s|sh)")) {
          add(word, from, folders);
        }
      } else if (wantsScript && word.equals("-m")) {
        add(next.replace('.', '/') + ".py", from, folders);
        wantsScript = false;
      } else if (wantsScript
          && word.matches(
              program.endsWith("sh")
                  ? "-n"
                  : "-[nce]|--check|--test|test|vet|build|lint|fmt|check")) {
        // These have the interpreter look at a file, and not run it.
        wantsScript = false;
      } else if (FILE_OPTION.matcher(option[0]).matches()
          && option[1].contains(".")
          && !PLAIN_TOOL.matcher(program).matches()) {
        if (option[0].length() > 2
            || option[1].matches(".*\\.(?:json|ya?ml|toml|ini|cfg|xml|conf|awk|cjs)|.*config.*")) {
          add(option[1], from, folders);
        }
      } else if (wantsScript && !word.startsWith("-") && !word.equals("run")) {
        add(word, from, folders);
        if (program.equals("go")
            && (!PRODUCT_FOLDER.matcher(word).find() || TOOLING.matcher(word).find())) {
          folders.forEach(folder -> goPackages.add(resolve(folder, word)));
        }
        // A bare word after an option is that option's value, as in "bash -o pipefail a.sh".
        wantsScript =
            words.get(i - 1).startsWith("-")
                && word.matches("[\\w:-]+")
                && original.apply(resolve(folders.get(0), word)).isEmpty();
      }
      if (PACKAGE_MANAGER.matcher(program).matches() && word.endsWith(program)) {
        readPackageScripts(words.subList(i, words.size()), folders);
      } else if (program.matches("make|just") && word.endsWith(program)) {
        for (String file :
            program.equals("make")
                ? List.of("Makefile", "makefile", "GNUmakefile")
                : List.of("justfile", "Justfile", ".justfile")) {
          readTargets(words.subList(i + 1, words.size()), resolve(folders.get(0), file));
        }
      }
    }
  }

  private void add(String word, String from, List<String> folders) {
    List<String> starts = new ArrayList<>(folders);
    starts.add(folderOf(from));
    for (String folder : starts) {
      String path = resolve(folder, word);
      // A test script starts the code under test too, and that code is no check.
      boolean isProduct =
          !from.isEmpty()
              && PRODUCT_FOLDER.matcher(path).find()
              && !isBeside(path, from)
              && !TOOLING.matcher(folderOf(path) + "/").find();
      if (!path.isEmpty() && !isProduct && paths.size() < MAX_FILES && paths.add(path)) {
        readScript(path, folders);
      }
    }
  }

  private void readScript(String path, List<String> folders) {
    String text = original.apply(path);
    if (path.matches(".*\\.(?:ba)?sh")
        || text.matches("(?s)#![^\\n]*sh\\b.*")
        || (!path.contains(".") && !text.startsWith("#!"))) {
      readShell(text, path, new ArrayList<>(folders));
      return;
    }
    usesGit |= text.contains("\"git") || text.contains("'git");
    for (MatchResult name : QUOTED_SCRIPT.matcher(text).results().toList()) {
      String file =
          name.group(1) != null
              ? name.group(1)
              : name.group(2) != null ? name.group(2) + ".js" : name.group(3) + ".py";
      String beside = resolve(folderOf(path), file);
      if (TOOLING.matcher(file).find()
          || (isBeside(beside, path) && !PRODUCT_FOLDER.matcher(beside).find())) {
        add(file, path, folders);
      }
    }
  }

  private void readShell(String text, String from, List<String> folders) {
    String plain =
        EXPANSION
            .matcher(text.replace("\r", "").replace("\\\n", " ").replaceAll("(?m)(?:^|\\s)#.*", ""))
            .replaceAll("\\$");
    for (String command : plain.replaceAll("[\"']", "").split("[\\n;&|(){}`]+", 0)) {
      readCommand(new Command(command).words(), from, folders);
    }
  }

  private void readPackageScripts(List<String> words, List<String> folders) {
    Set<String> places = new LinkedHashSet<>(folders);
    for (int i = 0; i + 1 < words.size(); i++) {
      if (FOLDER_OPTION.matcher(words.get(i)).matches()) {
        places.add(resolve("", words.get(i + 1)));
      }
    }
    if (words.stream()
        .anyMatch(
            word ->
                word.matches(
                    "-r|-w|-ws|--recursive|--filter.*|-{0,2}workspaces?(?:=.*)?|turbo|lerna|nx"))) {
      places.addAll(changedFolders);
    }
    boolean installs = words.size() == 1 || words.contains("ci") || words.contains("install");
    for (String folder : places) {
      String manifest = resolve(folder, "package.json");
      scriptsIn(manifest)
          .forEach(
              (key, script) -> {
                String name = String.valueOf(key);
                boolean named =
                    words.stream()
                            .anyMatch(
                                word ->
                                    name.matches(
                                            "(?:pre|post)?"
                                                + Pattern.quote(word).replace("*", "\\E.*\\Q"))
                                        && word.length() > 1)
                        || (installs && name.matches("prepare|(?:pre|post)?install"));
                if (named && visited.add(manifest + " " + name)) {
                  readShell(String.valueOf(script), manifest, new ArrayList<>(List.of(folder)));
                }
              });
    }
  }

  private Map<?, ?> scriptsIn(String manifest) {
    String text = original.apply(manifest);
    try {
      return !text.isEmpty()
              && Json.parseFile(text.getBytes(UTF_8)) instanceof Map<?, ?> json
              && json.get("scripts") instanceof Map<?, ?> scripts
          ? scripts
          : Map.of();
    } catch (InvalidJsonException e) {
      // No package manager can start a script from it either.
      return Map.of();
    }
  }

  /** Read the recipes of a Makefile or a justfile that some words ask for. */
  private void readTargets(List<String> words, String makefile) {
    boolean wantsFirst =
        words.stream().allMatch(word -> word.startsWith("-") || word.contains("="));
    for (MatchResult rule :
        MAKE_RULE.matcher(original.apply(makefile).replace("\r", "")).results().toList()) {
      List<String> targets = new Command(rule.group(1)).words();
      boolean wanted =
          !rule.group(1).startsWith(".") && (wantsFirst || !Collections.disjoint(targets, words));
      if (wanted && visited.add(makefile + " " + targets)) {
        List<String> needed = new Command(rule.group(2)).words();
        if (!needed.isEmpty()) {
          readTargets(needed, makefile);
        }
        readShell(
            rule.group(3).replaceAll("(?m)^[\\t ]+[@+-]+", "").replace("$(MAKE)", "make"),
            makefile,
            new ArrayList<>(List.of(folderOf(makefile))));
      }
      wantsFirst &= !wanted;
    }
  }

  private static boolean isBeside(String path, String script) {
    return script.contains("/")
        && !script.endsWith("package.json")
        && path.startsWith(folderOf(script) + "/");
  }

  private static String folderOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** Join a folder and a word as text. The result is empty if it lies outside the tree. */
  private static String resolve(String folder, String word) {
    if (word.startsWith("/")) {
      return "";
    }
    // Whatever comes before a variable's end is taken to be the folder.
    String relative = word.substring(word.lastIndexOf("$/") + 1).replaceFirst("^/", "");
    Deque<String> names = new ArrayDeque<>();
    for (String name : (folder + "/" + relative).split("/", 0)) {
      if (name.equals("..")) {
        if (names.pollLast() == null) {
          return "";
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }
}
