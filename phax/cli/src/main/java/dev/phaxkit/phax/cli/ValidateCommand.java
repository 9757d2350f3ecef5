package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigListing;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.config.Declaration;
import dev.phaxkit.core.process.Programs;
import dev.phaxkit.phax.agent.AgentKind;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/** {@code phax validate} */
final class ValidateCommand implements Subcommand {
  @Override
  public String name() {
    return "validate";
  }

  @Override
  public String summary() {
    return "Check the config, and list its hooks and commands. Runs none of them.";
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
    ConfigWarnings.requireWholeCommands(config, config.gateProfiles());
    Terminal terminal = session.terminal();
    terminal.line(
        config.files().isEmpty()
            ? "✓ There is no config file, so no hook is declared."
            : "✓ The config is valid: " + String.join(", ", config.files()));
    Programs programs = Programs.from(session.workspace().root());
    for (HookSpec hook : Hooks.ALL) {
      Optional<Declaration> found = config.hook(hook);
      if (found.isPresent()) {
        String key = hook.configKey().orElseThrow();
        terminal.line(key + ": " + found.get().command() + " (" + found.get().layer() + ")");
        checkStart(key, List.of(found.get().command()), programs, terminal);
      }
    }
    ConfigListing.commands(config).forEach(terminal::line);
    List<Command> steps =
        config.gateProfiles().stream()
            .flatMap(profile -> profile.steps().stream())
            .map(step -> step.command().text())
            .distinct()
            .map(Command::new)
            .toList();
    checkStart("setup", config.setup(), programs, terminal);
    checkStart("gate step", steps, programs, terminal);
    checkStart("cleanup", config.cleanup(), programs, terminal);
    if (!config.unusedKeys().isEmpty()) {
      terminal.line("Unused here: " + String.join(", ", config.unusedKeys()));
    }
    ConfigWarnings.all(config, terminal);
    return ExitCode.OK;
  }

  // validate exits 0 or 2 only, so being outside a working tree is exit code 2 here.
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

  /** Warn of each command whose program cannot start. */
  private static void checkStart(
      String label, List<Command> commands, Programs programs, Terminal terminal) {
    for (Command command : commands) {
      programs.problem(command.words()).ifPresent(problem -> terminal.warn(label + ": " + problem));
    }
  }
}
