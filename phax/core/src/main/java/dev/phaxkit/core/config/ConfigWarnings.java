package dev.phaxkit.core.config;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a valid config asks for and will not get. */
public final class ConfigWarnings {
  public static final String NO_SANDBOX =
      "security.profile is isolated, but this phax has no sandbox to isolate an agent in: to go"
          + " without one, set it to secure in phax.local.json";

  private ConfigWarnings() {}

  /**
   * Refuse a setup command or a gate step that would be only half run, as {@code lint && test}
   * would.
   */
  public static void requireWholeCommands(Config config, List<GateProfile> profiles) {
    config.setup().forEach(command -> requireWhole("setup", command));
    profiles.forEach(
        profile -> profile.steps().forEach(step -> requireWhole("gate step", step.command())));
  }

  private static void requireWhole(String label, Command command) {
    Optional<ShellSyntax> syntax = ShellSyntax.joining(command);
    if (syntax.isPresent()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, syntax.get().warning(label), syntax.get().fix(label));
    }
  }

  /** Warn of old keys, and of shell syntax in the commands that a run would start. */
  public static void beforeRun(Config config, Progress progress) {
    requireWholeCommands(config, config.gateProfile().stream().toList());
    oldKeys(config).forEach(progress::warn);
    for (HookSpec hook : Hooks.ALL) {
      config
          .hook(hook)
          .ifPresent(
              found -> shellSyntax(hook.configKey().orElseThrow(), found.command(), progress));
    }
    config.setup().forEach(command -> shellSyntax("setup", command, progress));
    config.gateSteps().forEach(step -> shellSyntax("gate step", step.command(), progress));
    config.cleanup().forEach(command -> shellSyntax("cleanup", command, progress));
  }

  /** Warn as before a run, and that a gate on its own does not follow {@code code.root}. */
  public static void beforeGate(Config config, Progress progress) {
    beforeRun(config, progress);
    config
        .codeRoot()
        .ifPresent(
            root -> progress.warn("code.root is not followed: the gate runs here, not in " + root));
  }

  /** Warn of everything: the steps of every profile, and what would make a run refuse. */
  public static void all(Config config, Progress progress) {
    beforeRun(config, progress);
    config.gateProfiles().stream()
        .flatMap(profile -> profile.steps().stream())
        .map(step -> step.command().text())
        .filter(
            text ->
                config.gateSteps().stream().noneMatch(step -> step.command().text().equals(text)))
        .distinct()
        .forEach(text -> shellSyntax("gate step", new Command(text), progress));
    reasonsNotToRun(config).forEach(reason -> progress.warn("phax run will refuse: " + reason));
  }

  /** Warn if a command holds shell syntax. The label says what the command is for. */
  public static void shellSyntax(String label, Command command, Progress progress) {
    ShellSyntax.in(command)
        .ifPresent(syntax -> progress.warn(syntax.warning(label), syntax.fix(label)));
  }

  /** Name each key that declared a hook in an older upstream release, and the key to use now. */
  static List<String> oldKeys(Config config) {
    List<String> warnings = new ArrayList<>();
    if (config.unusedKeys().isEmpty()) {
      return warnings;
    }
    for (HookSpec hook : Hooks.ALL) {
      for (Era era : hook.eras()) {
        era.formerKey()
            .filter(config.unusedKeys()::contains)
            .map(
                key ->
                    "the command under \"%s\" is not run: \"%s\" has replaced that key"
                        .formatted(key, hook.configKey().orElseThrow()))
            .ifPresent(warnings::add);
      }
    }
    return warnings;
  }

  /** Return the reasons why this phax cannot carry out a run with a config. Usually none. */
  public static List<String> reasonsNotToRun(Config config) {
    List<String> reasons = new ArrayList<>();
    if (config.isIsolated()) {
      reasons.add(NO_SANDBOX);
    }
    config
        .codeRoot()
        .map(
            root ->
                "code.root puts the code in a second repository, and this phax runs in one"
                    + " repository only: start the run inside "
                    + root
                    + ", with a phax.json there")
        .ifPresent(reasons::add);
    return reasons;
  }
}
