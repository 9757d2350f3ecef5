package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.phax.authoring.Skill;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax skills install [<name>] --target <agent> [--scope <scope>]} */
final class SkillsCommand implements Subcommand {
  @Override
  public String name() {
    return "skills install";
  }

  @Override
  public String summary() {
    return "Teach your coding agent to write plans and providers.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "phax skills install --target claude",
        "phax skills install phax-plan --target codex --scope user");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<name>")
            .arity("0..1")
            .description(String.join(" or ", Skill.NAMES) + ". By default, both.")
            .build());
    spec.addOption(
        Arguments.option("--target", "<agent>", "claude, codex, or agent for any other.")
            .required(true)
            .build());
    spec.addOption(
        Arguments.option("--scope", "<scope>", "project, which is the default, or user.").build());
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) {
    String target =
        oneOf(
            "--target",
            arguments.matchedOptionValue("--target", ""),
            List.of("claude", "codex", "agent"));
    String scope =
        oneOf(
            "--scope",
            arguments.matchedOptionValue("--scope", "project"),
            List.of("project", "user"));
    List<String> names =
        arguments.hasMatchedPositional(0)
            ? List.of(oneOf("the skill", arguments.matchedPositionalValue(0, ""), Skill.NAMES))
            : Skill.NAMES;
    Path root = scope.equals("project") ? session.workspace().root() : home();
    List<String> problems = new ArrayList<>();
    for (String name : names) {
      String path =
          (target.equals("claude") ? ".claude" : ".agents") + "/skills/" + name + "/SKILL.md";
      String shown = (scope.equals("user") ? "~/" : "") + path;
      try {
        new Skill(name)
            .installAt(root.resolve(path))
            .ifPresentOrElse(
                outcome -> session.terminal().line(shown + ": " + outcome),
                () ->
                    problems.add(
                        shown
                            + " has changes of yours, so it is left alone: delete it to install this version"));
      } catch (IOException e) {
        problems.add("cannot write " + UserFiles.describe(e));
      }
    }
    if (!problems.isEmpty()) {
      throw PhaxException.ofAll(ExitCode.BAD_INPUT, "", problems.stream().distinct().toList());
    }
    return ExitCode.OK;
  }

  private static Path home() {
    String home = System.getenv("HOME");
    if (home == null || home.isEmpty()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "HOME is not set, so --scope user has no meaning");
    }
    return Path.of(home);
  }

  private static String oneOf(String what, String value, List<String> choices) {
    if (!choices.contains(value)) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          "phax skills install: "
              + what
              + " must be "
              + String.join(" or ", choices)
              + ", and not "
              + Text.quote(value));
    }
    return value;
  }
}
