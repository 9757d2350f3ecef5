package dev.phaxkit.phax.cli;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.agent.AgentKind;
import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.process.Programs;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import picocli.CommandLine.ParseResult;

/** {@code phax validate} */
final class ValidateCommand implements Subcommand {
  @Override
  public String name() {
    return "validate";
  }

  @Override
  public String summary() {
    return "Check the config, and list its hooks. Runs no provider.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax validate");
  }

  @Override
  public boolean isAllowedInPhaseWorktree() {
    return true;
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) {
    Config config = load(session);
    checkModels(config);
    Terminal terminal = session.terminal();
    terminal.line(
        config.files().isEmpty()
            ? "✓ There is no config file, so no hook is declared."
            : "✓ The config is valid: " + String.join(", ", config.files()));
    for (HookSpec hook : Hooks.ALL) {
      config
          .hook(hook)
          .ifPresent(d -> show(session, hook.configKey().orElseThrow(), d.command(), d.layer()));
    }
    for (GateStep step : config.gateSteps()) {
      show(session, "gate step", step.command(), Json.word(step.output()));
    }
    if (!config.unusedKeys().isEmpty()) {
      terminal.line("Unused here: " + String.join(", ", config.unusedKeys()));
    }
    return ExitCode.OK;
  }

  // Its only exit codes are 0 and 2, even outside a working tree.
  private static Config load(Invocation session) {
    try {
      return session.config();
    } catch (PhaxException e) {
      throw new PhaxException(ExitCode.BAD_INPUT, e.reason(), e.details());
    }
  }

  private static void checkModels(Config config) {
    for (int i = 0; i < config.assignments().size(); i++) {
      checkModel("phax.json: assignments[" + i + "].model", config.assignments().get(i).model());
    }
    config.authoringModel().ifPresent(model -> checkModel("authoring.plan.model", model));
  }

  private static void checkModel(String key, String model) {
    if (AgentKind.of(model).isEmpty()) {
      throw new PhaxException(ExitCode.BAD_INPUT, key + ": " + AgentKind.unknownModel(model));
    }
  }

  private static void show(Invocation session, String label, Command command, String note) {
    session.terminal().line(label + ": " + command + " (" + note + ")");
    Programs.from(session.workspace().root())
        .problem(command.words())
        .ifPresent(problem -> session.terminal().warn(label + ": " + problem));
  }
}
