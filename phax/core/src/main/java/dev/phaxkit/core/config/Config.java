package dev.phaxkit.core.config;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The layers, lowest first, merged setting by setting. */
public final class Config {
  /** The folders that HOME and PHAX_HOME name. */
  record Homes(@Nullable Path user, @Nullable Path phax) {}

  private final List<ConfigLayer> layers;
  private final Path checkout;
  private final Path folder;
  private final Homes homes;
  private final @Nullable GateProfile chosenProfile;

  Config(List<ConfigLayer> layers, Path checkout, Path folder, Homes homes) {
    this(layers, checkout, folder, homes, null);
  }

  private Config(
      List<ConfigLayer> layers,
      Path checkout,
      Path folder,
      Homes homes,
      @Nullable GateProfile chosenProfile) {
    this.chosenProfile = chosenProfile;
    this.layers = List.copyOf(layers);
    this.checkout = checkout;
    this.folder = folder;
    this.homes = homes;
  }

  /** Return the names of the layers that exist. */
  public List<String> files() {
    return layers.stream().map(layer -> layer.file).toList();
  }

  public Optional<Declaration> hook(HookSpec hook) {
    return highest(layer -> layer.hooks.get(hook));
  }

  /**
   * Return the command under a key that this phax loads and does not use, such as a hook's former
   * key.
   */
  public Optional<Command> unusedCommand(String key) {
    return highest(layer -> layer.unusedCommands.get(key));
  }

  public List<Bound> assignments() {
    return layers.isEmpty() ? List.of() : layers.get(0).assignments;
  }

  /** Return every gate profile. The first is the default. */
  public List<GateProfile> gateProfiles() {
    Map<String, GateProfile> profiles = new LinkedHashMap<>();
    for (ConfigLayer layer : layers) {
      layer.gateProfiles.forEach(
          (id, steps) -> profiles.put(id, new GateProfile(id, steps, layer.file)));
    }
    return List.copyOf(profiles.values());
  }

  /** Return the profile in use: the one given to {@link #withGateProfile}, or else the first. */
  public Optional<GateProfile> gateProfile() {
    return Optional.ofNullable(chosenProfile).or(() -> gateProfiles().stream().findFirst());
  }

  /** Return the steps of the profile in use, or none if there is no profile. */
  public List<GateStep> gateSteps() {
    return gateProfile().map(GateProfile::steps).orElse(List.of());
  }

  /** Return the steps of every profile that print a hook's answer. */
  public List<GateStep> stepsAnswering(HookSpec hook) {
    return gateProfiles().stream()
        .flatMap(profile -> profile.steps().stream())
        .filter(step -> step.output().hook().equals(Optional.of(hook)))
        .toList();
  }

  /** Return the commands declared for a hook: one under its key, or gate steps. */
  public List<Command> providers(HookSpec hook) {
    return Stream.concat(
            hook(hook).stream().map(Declaration::command),
            stepsAnswering(hook).stream().map(GateStep::command))
        .toList();
  }

  /** Return this config with another gate profile in use. An unknown id is exit code 2. */
  public Config withGateProfile(String id) {
    GateProfile profile =
        findGateProfile(id)
            .orElseThrow(() -> new PhaxException(ExitCode.BAD_INPUT, unknownGateProfile(id)));
    return new Config(layers, checkout, folder, homes, profile);
  }

  public Optional<GateProfile> findGateProfile(String id) {
    return gateProfiles().stream().filter(profile -> profile.id().equals(id)).findFirst();
  }

  /** Say that there is no profile with an id, and list the ids that there are. */
  public String unknownGateProfile(String id) {
    List<String> ids = gateProfiles().stream().map(profile -> Text.quote(profile.id())).toList();
    return "the config has no gate profile "
        + Text.quote(id)
        + (ids.isEmpty()
            ? ": add \"gateProfiles\" to phax.json"
            : ": its profiles are " + String.join(", ", ids));
  }

  /** Return the globs of {@code protectedPaths}, as written. */
  public List<String> protectedPaths() {
    return layers.isEmpty() ? List.of() : layers.get(0).protectedPaths;
  }

  /** Return the path of phax.json from the working tree's root. */
  public String projectFile() {
    return checkout.relativize(folder.resolve(ConfigFiles.PROJECT)).toString();
  }

  /** Return the second repository that {@code code.root} names, if the code is kept in one. */
  public Optional<Path> codeRoot() {
    return highest(layer -> layer.codeRoot).map(root -> folder.resolve(root).normalize());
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

  /**
   * Return every command that a run may start: providers, setup, the steps of every profile, and
   * cleanup.
   */
  public List<Command> allCommands() {
    List<Command> commands = new ArrayList<>(setup());
    Hooks.ALL.forEach(hook -> hook(hook).ifPresent(found -> commands.add(found.command())));
    gateProfiles()
        .forEach(profile -> profile.steps().forEach(step -> commands.add(step.command())));
    commands.addAll(cleanup());
    return commands;
  }

  public int maxFixAttempts() {
    return highest(layer -> layer.maxFixAttempts).orElse(1);
  }

  /**
   * Tell whether {@link #stateRoot} has an answer. It has none if it needs HOME, and that is not
   * set.
   */
  public boolean hasStateRoot() {
    return homes.user != null || !stateRootAsWritten().startsWith("~");
  }

  /** Return {@code state.root}, where a relative path starts beside phax.json. */
  public Path stateRoot() {
    String root = stateRootAsWritten();
    Path home = homes.user;
    if (!root.equals("~") && !root.startsWith("~/")) {
      return folder.resolve(root).normalize();
    }
    if (home == null) {
      throw new PhaxException(
          ExitCode.BAD_INPUT, "HOME is not set, so " + root + " has no meaning");
    }
    return home.resolve("." + root.substring(1)).toAbsolutePath().normalize();
  }

  private String stateRootAsWritten() {
    return highest(layer -> layer.stateRoot).orElse(Objects.toString(homes.phax, "~/.phax"));
  }

  public boolean isUnsafe() {
    return highest(layer -> layer.securityProfile).orElse(null) == SecurityProfile.UNSAFE;
  }

  /** Tell whether the config asks for upstream's sandbox, which this phax does not have. */
  public boolean isIsolated() {
    return highest(layer -> layer.securityProfile).orElse(null) == SecurityProfile.ISOLATED;
  }

  public List<String> agentCommands() {
    return layers.stream().flatMap(layer -> layer.agentCommands.stream()).distinct().toList();
  }

  /**
   * Return the commands that the config lets a phase's agent run, each as a prefix: the gate steps
   * in use, their partial commands, and {@code security.agentCommands}.
   */
  public List<String> grantedCommands() {
    List<String> granted = new ArrayList<>();
    for (GateStep step : gateSteps()) {
      granted.add(step.command().text());
      step.partial().forEach(partial -> granted.addAll(partial.grants()));
    }
    granted.addAll(agentCommands());
    return granted.stream()
        .map(command -> String.join(" ", new Command(command).words()))
        .distinct()
        .toList();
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
