package dev.phaxkit.phax.config;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The layers, lowest first, merged setting by setting. */
public final class Config {
  private final List<ConfigLayer> layers;
  private final Path folder;
  private final @Nullable Path home;

  Config(List<ConfigLayer> layers, Path folder, @Nullable Path home) {
    this.layers = List.copyOf(layers);
    this.folder = folder;
    this.home = home;
  }

  /** Return the names of the layers that exist. */
  public List<String> files() {
    return layers.stream().map(layer -> layer.file).toList();
  }

  public Optional<Declaration> hook(HookSpec hook) {
    return highest(
        layer -> {
          Command command = layer.hooks.get(hook);
          return command == null ? null : new Declaration(command, layer.file);
        });
  }

  public BriefPush briefPush() {
    return highest(layer -> layer.hooks.containsKey(Hooks.BRIEF) ? layer.briefPush : null)
        .orElse(BriefPush.FINDINGS);
  }

  public List<Bound> assignments() {
    return layers.isEmpty() ? List.of() : layers.get(0).assignments;
  }

  /** Return the steps of the first gate profile, or none if there is no profile. */
  public List<GateStep> gateSteps() {
    Map<String, List<GateStep>> profiles = new LinkedHashMap<>();
    layers.forEach(layer -> profiles.putAll(layer.gateProfiles));
    return profiles.values().stream().findFirst().orElse(List.of());
  }

  public Optional<Integer> version() {
    return highest(layer -> layer.version);
  }

  public Optional<String> name() {
    return highest(layer -> layer.name);
  }

  public List<Command> setup() {
    return highest(layer -> layer.setup).orElse(List.of());
  }

  public List<Command> cleanup() {
    return highest(layer -> layer.cleanup).orElse(List.of());
  }

  public int maxFixAttempts() {
    return highest(layer -> layer.maxFixAttempts).orElse(1);
  }

  /** Return {@code state.root}, where a relative path starts beside phax.json. */
  public Path stateRoot() {
    String root = highest(layer -> layer.stateRoot).orElse("~/.phax");
    if (!root.equals("~") && !root.startsWith("~/")) {
      return folder.resolve(root).normalize();
    }
    if (home == null) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "HOME is not set, so " + root + " has no meaning");
    }
    return home.resolve("." + root.substring(1)).toAbsolutePath().normalize();
  }

  public boolean isUnsafe() {
    return highest(layer -> layer.unsafe).orElse(false);
  }

  public List<String> agentCommands() {
    return layers.stream().flatMap(layer -> layer.agentCommands.stream()).distinct().toList();
  }

  public Optional<String> authoringModel() {
    return highest(layer -> layer.authoringModel);
  }

  public Optional<Effort> authoringEffort() {
    return highest(layer -> layer.authoringEffort);
  }

  /** Return the keys that upstream reads and this phax does not. */
  public List<String> unusedKeys() {
    return layers.stream().flatMap(layer -> layer.unusedKeys.stream()).distinct().toList();
  }

  private <T> Optional<T> highest(Function<ConfigLayer, @Nullable T> setting) {
    for (int i = layers.size() - 1; i >= 0; i--) {
      T value = setting.apply(layers.get(i));
      if (value != null) {
        return Optional.of(value);
      }
    }
    return Optional.empty();
  }
}
