package dev.phaxkit.phax.init;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A command that runs package scripts, such as {@code pnpm -r run test} or {@code run-s lint:*}.
 *
 * @param folder that of the package which it starts from
 * @param names the scripts, in which {@code *} stands for any text
 * @param inMembers whether it runs them in the members of a workspace
 * @param filters the globs that choose those members, if it takes only some. "!" leaves out
 * @param hasArguments whether it passes the script more words
 */
record ScriptCall(
    String folder,
    List<String> names,
    boolean inMembers,
    List<String> filters,
    boolean hasArguments) {
  private static final String FOLDER = "--prefix|--dir|--cwd|-C";
  private static final String SOME_MEMBERS = "--filter|-F|--workspace|workspace|--scope";
  private static final String ALL_MEMBERS = "-r|--recursive|-ws|--workspaces|workspaces|foreach";

  static Optional<ScriptCall> of(ToolCall call) {
    List<String> words = call.unwrapped();
    List<String> rest =
        words.stream().skip(1).filter(word -> !word.matches("-.*|run|run-many")).toList();
    return switch (words.get(0)) {
      case "npm", "pnpm", "yarn", "bun" -> ofManager(call, words);
      case "turbo", "lerna", "nx" ->
          Optional.of(new ScriptCall(call.folder(), rest, true, filtersOf(words), false));
      case "run-s", "run-p", "npm-run-all" ->
          Optional.of(new ScriptCall(call.folder(), rest, false, List.of(), false));
      default -> Optional.empty();
    };
  }

  /** Return the scripts of a package that it names. */
  List<String> scriptsOf(NodePackage target) {
    return names.stream()
        .flatMap(name -> target.scripts().stream().filter(script -> matches(name, script)))
        .toList();
  }

  /** Tell whether it is sure to run in a member. A filter that is no plain glob takes in none. */
  boolean takesIn(NodePackage member) {
    boolean isTaken = filters.stream().allMatch(filter -> filter.startsWith("!"));
    for (String filter : filters) {
      String glob = filter.replaceFirst("^!", "");
      if (matches(glob, member.manifest().get("name").text())
          || (glob.contains("/")
              && matches(ToolCall.resolve(folder, glob), member.folder().name()))) {
        isTaken = !filter.startsWith("!");
      }
    }
    return isTaken;
  }

  private static boolean matches(String glob, String text) {
    return text.matches(Pattern.quote(glob).replace("*", "\\E.*\\Q"));
  }

  private static List<String> filtersOf(List<String> words) {
    String takes = SOME_MEMBERS + "|--projects" + (words.get(0).equals("npm") ? "|-w" : "");
    return Pattern.compile(
            " (?:(?:" + takes + "|(--exclude|--ignore))[ =]|(?=(?:--)?affected|--since))(\\S+)")
        .matcher(String.join(" ", words))
        .results()
        .map(filter -> (filter.group(1) == null ? "" : "!") + filter.group(2))
        .toList();
  }

  private static Optional<ScriptCall> ofManager(ToolCall call, List<String> words) {
    String manager = words.get(0);
    String folder = call.folder();
    boolean inMembers = false;
    boolean saysRun = false;
    List<String> operands = new ArrayList<>();
    Deque<String> rest = new ArrayDeque<>(words.subList(1, words.size()));
    while (!rest.isEmpty()) {
      String[] word = rest.pop().split("=", 2);
      // npm reads its own options after the script's name too, as far as "--".
      if (word[0].equals("--") || (!operands.isEmpty() && !manager.equals("npm"))) {
        operands.add(word[0]);
        break;
      }
      if (word[0].matches(FOLDER + "|" + SOME_MEMBERS)
          || (word[0].equals("-w") && manager.equals("npm"))) {
        String value = word.length > 1 ? word[1] : requireNonNullElse(rest.poll(), "");
        folder = word[0].matches(FOLDER) ? ToolCall.resolve(folder, value) : folder;
        inMembers |= !word[0].matches(FOLDER);
      } else if (word[0].matches(ALL_MEMBERS)) {
        inMembers = true;
      } else if (word[0].matches("run|run-script")) {
        saysRun = true;
      } else if (!word[0].startsWith("-")) {
        operands.add(word[0]);
      }
    }
    if (operands.isEmpty()) {
      return Optional.empty();
    }
    String name = operands.get(0);
    if (name.matches("turbo|lerna|nx")) {
      return of(
          new ToolCall(
              folder, words.subList(words.indexOf(name), words.size()), call.origin(), ""));
    }
    boolean isScript =
        saysRun
            || (manager.equals("npm")
                ? name.equals("test")
                : !name.matches(
                    manager.equals("bun") ? "test|build|install" : "install|i|exec|dlx"));
    return isScript
        ? Optional.of(
            new ScriptCall(folder, List.of(name), inMembers, filtersOf(words), operands.size() > 1))
        : Optional.empty();
  }
}
