package dev.phaxkit.phax.facade;

import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.ConfigFiles;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.workspace.Workspace;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A git working tree and its config, as phax sees them. The config is read afresh at each call. */
public final class PhaxCheckout {
  /**
   * A command that the config declares as a provider.
   *
   * @param getsRequest false for a gate step that does not ask for the gate request
   */
  public record ConfiguredCommand(String text, boolean getsRequest) {
    public List<String> words() {
      return Phax.words(text);
    }
  }

  private final Workspace workspace;

  private PhaxCheckout(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Ask git for the working tree around a directory. Outside one, phax refuses. */
  public static PhaxCheckout locate(Path directory) {
    return new PhaxCheckout(Workspace.locate(directory));
  }

  /** Take a root that is already known, without running git. */
  public static PhaxCheckout at(Path directory, Path root) {
    return new PhaxCheckout(new Workspace(directory, root, root));
  }

  /** Return the directory that the command was called from. */
  public Path directory() {
    return workspace.directory();
  }

  public Path root() {
    return workspace.root();
  }

  /** Return the root or, in a phase's worktree, the checkout that the run started from. */
  public Path mainCheckout() {
    return workspace.mainCheckout();
  }

  public boolean isPhaseWorktree() {
    return workspace.isPhaseWorktree();
  }

  /** Run git at the root, and return how it ended whether or not it succeeded. */
  public Outcome attemptGit(String... arguments) {
    return workspace.git().attempt(arguments);
  }

  /** Run git at the root, and return the NUL-separated entries that it printed. */
  public List<String> gitEntries(String... arguments) {
    return workspace.git().entries(arguments);
  }

  /** Return where {@code phax.json} is, or where it would be created. */
  public Path configFile() {
    return ConfigFiles.folder(workspace).resolve(ConfigFiles.PROJECT);
  }

  /** Read the config only to have phax refuse it if it is faulty. */
  public void requireValidConfig() {
    ConfigFiles.load(workspace);
  }

  /**
   * Return the commands declared for a hook: one under its key, or the steps of every gate profile.
   */
  public List<ConfiguredCommand> providers(HookSpec hook) {
    Config config = config();
    if (hook.configKey().isPresent()) {
      return config.hook(hook).stream()
          .map(found -> new ConfiguredCommand(found.command().text(), true))
          .toList();
    }
    return config.gateProfiles().stream()
        .flatMap(profile -> profile.steps().stream())
        .filter(step -> Json.word(step.output()).equals(hook.id()))
        .map(step -> new ConfiguredCommand(step.command().text(), step.getsGateRequest()))
        .distinct()
        .toList();
  }

  /** Return the default profile's steps that take no request and are judged by their exit code. */
  public List<String> plainGateSteps() {
    return config().gateSteps().stream()
        .filter(step -> step.output() == GateStep.Output.LOG && !step.getsGateRequest())
        .map(step -> step.command().text())
        .toList();
  }

  /** Return the command under a key that declared a hook in older upstream releases. */
  public Optional<ConfiguredCommand> formerProvider(String key) {
    return config().unusedCommand(key).map(command -> new ConfiguredCommand(command.text(), true));
  }

  public List<String> setupCommands() {
    return config().setup().stream().map(Command::text).toList();
  }

  Config config() {
    return ConfigFiles.load(workspace);
  }
}
