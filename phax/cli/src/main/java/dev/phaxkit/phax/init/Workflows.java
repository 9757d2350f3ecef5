package dev.phaxkit.phax.init;

import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Read the commands that GitHub Actions and GitLab CI run on each change. */
final class Workflows {
  private static final String GITLAB = ".gitlab-ci.yml";

  /** The actions that run a check, each with the command that it stands for. */
  private static final Map<String, String> ACTIONS =
      Map.of(
          "golangci/golangci-lint-action", "golangci-lint run",
          "dominikh/staticcheck-action", "staticcheck ./...",
          "astral-sh/ruff-action", "ruff",
          "chartboost/ruff-action", "ruff",
          "psf/black", "black .",
          "jakebailey/pyright-action", "pyright",
          "pre-commit/action", "pre-commit run");

  private static final Pattern CHECKING_ACTION =
      Pattern.compile("(?i)lint|check(?!out)|typos|spell|audit|codeql-action/analyze");

  private final ProjectFolder root;
  private final List<ToolCall> calls = new ArrayList<>();

  private Workflows(ProjectFolder root) {
    this.root = root;
  }

  /** Read them all. A file that cannot be read is passed over with a warning. */
  static List<ToolCall> read(ProjectFolder root, Consumer<String> warn) {
    Workflows workflows = new Workflows(root);
    for (String file : root.files()) {
      try {
        if (file.matches("\\.github/workflows/[^/]+\\.ya?ml")) {
          workflows.readGitHub(file, Document.read(root, file));
        } else if (file.equals(GITLAB)) {
          workflows.readGitLab(Document.read(root, file));
        } else if (file.matches(
            "\\.circleci/config\\.yml|\\.travis\\.yml|Jenkinsfile|azure-pipelines\\.yml")) {
          warn.accept(file + " was not read. Compare its checks with the gate yourself.");
        }
      } catch (PhaxException e) {
        warn.accept(e.getMessage() + ". Its checks were not read.");
      }
    }
    return workflows.calls;
  }

  private void readGitHub(String file, Document workflow) {
    if (!runsOnEachChange(workflow.get("on"))
        || file.matches(".*/[^/]*(release|publish|deploy)[^/]*")) {
      return;
    }
    for (Document job : workflow.get("jobs").entries().values()) {
      if (job.get("uses").text().contains("@")) {
        readOtherWorkflow(file, job);
      }
      for (Document step : job.get("steps").items()) {
        String folder =
            Stream.of(
                    step,
                    step.get("with"),
                    job.get("defaults", "run"),
                    workflow.get("defaults", "run"))
                .flatMap(each -> each.get("working-directory").texts().stream())
                .findFirst()
                .orElse("");
        if (!mayFail(job) && !mayFail(step)) {
          readStep(
              step,
              new ToolCall(ToolCall.resolve("", folder), List.of(), file, obstacle(job, step)));
        }
      }
    }
  }

  private static boolean runsOnEachChange(Document on) {
    Set<String> events = new HashSet<>(on.entries().keySet());
    events.addAll(on.texts());
    boolean onlyTags =
        on.get("push", "tags").isPresent() && !on.get("push", "branches").isPresent();
    return (events.contains("push") && !onlyTags)
        || Stream.of("pull_request", "merge_group", "workflow_call").anyMatch(events::contains);
  }

  private static boolean mayFail(Document jobOrStep) {
    return jobOrStep.get("continue-on-error").text().equals("true");
  }

  private static String obstacle(Document job, Document step) {
    if (job.get("services").isPresent()) {
      return "its job has services";
    }
    if (job.get("runs-on").text().matches("(?i)(windows|macos).*")
        || step.get("if").text().matches("(?is).*== *'(windows|macos).*")) {
      return "it is for another system";
    }
    return "";
  }

  /**
   * Another repository's workflow cannot be read, but its inputs may name this project's scripts.
   */
  private void readOtherWorkflow(String file, Document job) {
    String name = job.get("uses").text().split("@", 2)[0];
    if (!name.matches("(?i).*(release|publish|deploy|preview|label|issue)[^/]*")) {
      calls.add(new ToolCall("", List.of(name), file, CiChecks.ELSEWHERE));
    }
    Document scripts = Document.read(root, "package.json").get("scripts");
    job.get("with").entries().entrySet().stream()
        .filter(input -> input.getKey().matches("commands?|scripts?"))
        .flatMap(input -> Stream.of(input.getValue().text().split("[^\\w:.-]+", -1)))
        .filter(script -> scripts.get(script).isPresent())
        .forEach(script -> calls.add(new ToolCall("", List.of("npm", "run", script), file, "")));
  }

  private void readStep(Document step, ToolCall place) {
    String action = step.get("uses").text().split("@", 2)[0];
    String code = step.get("run").text();
    String known = ACTIONS.get(action);
    if (known != null) {
      String arguments = step.get("with", "args").text();
      code = known + " " + (known.equals("ruff") && arguments.isEmpty() ? "check" : arguments);
    } else if (CHECKING_ACTION.matcher(action).find()) {
      calls.add(new ToolCall("", List.of(action), place.origin(), CiChecks.ELSEWHERE));
    }
    // Tokens and the matrix's values exist only in CI.
    List<String> variables =
        step.get("env").entries().entrySet().stream()
            .map(each -> each.getKey() + "=" + each.getValue().text())
            .filter(variable -> variable.matches("\\w+=[\\w.,:=/-]+"))
            .toList();
    for (ToolCall call : ShellScript.of(code, place).calls()) {
      List<String> words = Stream.concat(variables.stream(), call.words().stream()).toList();
      calls.add(new ToolCall(call.folder(), words, call.origin(), call.obstacle()));
    }
  }

  private void readGitLab(Document pipeline) {
    for (Document job : pipeline.entries().values()) {
      if (!job.get("allow_failure").text().equals("true")
          && !job.get("stage").text().matches("deploy|release|publish")) {
        String obstacle = job.get("services").isPresent() ? "its job has services" : "";
        String code = String.join("\n", job.get("script").texts());
        calls.addAll(ShellScript.of(code, new ToolCall("", List.of(), GITLAB, obstacle)).calls());
      }
    }
  }
}
