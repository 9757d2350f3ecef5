package dev.phaxkit.phax.init;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Read the hooks of a pre-commit config as the commands that they run. */
final class PreCommit {
  static final String FILE = ".pre-commit-config.yaml";

  /** pre-commit hands a hook the files. These commands find the files themselves. */
  private static final Map<String, String> COMMANDS =
      Map.of(
          "ruff", "ruff check",
          "ruff-check", "ruff check",
          "ruff-format", "ruff format",
          "black", "black .",
          "isort", "isort .",
          "flake8", "flake8",
          "golangci-lint", "golangci-lint run",
          "go-fmt", "gofmt -l .",
          "go-vet", "go vet ./...");

  private PreCommit() {}

  static List<ToolCall> read(ProjectFolder root) {
    List<ToolCall> calls = new ArrayList<>();
    for (Document repository : Document.read(root, FILE).get("repos").items()) {
      for (Document hook : repository.get("hooks").items()) {
        String id = hook.get("id").text();
        String command = COMMANDS.get(id);
        List<String> words = new ArrayList<>();
        if (hook.get("stages").texts().equals(List.of("manual"))) {
          continue;
        } else if (command != null) {
          words.addAll(List.of(command.split(" ", -1)));
          words.addAll(hook.get("args").texts());
        } else {
          words.addAll(
              new Command(hook.get("entry").isPresent() ? hook.get("entry").text() : id).words());
          words.addAll(hook.get("args").texts());
          if (!hook.get("pass_filenames").text().equals("false")) {
            words.add(CiChecks.FILES);
          }
        }
        calls.add(new ToolCall("", words, FILE, ""));
      }
    }
    return calls;
  }

  /** Return the version of a tool that the config pins, which is empty if it pins none. */
  static String versionOf(String tool, ProjectFolder root) {
    Matcher pinned =
        Pattern.compile(
                "/" + tool + "(?:-pre-commit)?\\s+rev:(?:.*frozen:)? *\\W?v?(\\d+\\.[\\d.]+)")
            .matcher(root.text(FILE));
    return pinned.find() ? pinned.group(1) : "";
  }
}
