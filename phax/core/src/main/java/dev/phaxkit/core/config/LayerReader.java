package dev.phaxkit.core.config;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.schemas.internal.GlobSyntax;
import dev.phaxkit.schemas.internal.hook.HookSetting;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Read one config file. */
final class LayerReader {
  private static final List<String> UNUSED_HERE =
      List.of(
          "$schema", "fileReconciliation", "publish", "review", "records", "workspaces", "oracles");

  private final ConfigLayer layer;

  private LayerReader(String file) {
    layer = new ConfigLayer(file);
  }

  static ConfigLayer read(byte[] bytes, String file) {
    Object json;
    try {
      json = Json.parseFile(bytes);
    } catch (InvalidJsonException e) {
      throw new PhaxException(ExitCode.BAD_INPUT, file + " is not valid JSON: " + e.reason());
    }
    Reading<ConfigLayer> reading =
        Reading.of(json, UnknownKeys.REFUSED, root -> root.object(new LayerReader(file)::read));
    if (reading.problems().isEmpty()) {
      return reading.value().orElseThrow();
    }
    List<String> lines = reading.problems().stream().map(p -> file + ": " + p).limit(20).toList();
    throw new PhaxException(ExitCode.BAD_INPUT, lines.get(0), lines.subList(1, lines.size()));
  }

  private ConfigLayer read(Fields config) {
    layer.version = config.find("version").map(n -> n.integer(1, 1)).orElse(null);
    layer.name = config.find("name").map(Node::text).orElse(null);
    for (HookSpec hook : Hooks.ALL) {
      hook.configKey().ifPresent(key -> section(config, key, fields -> readHook(hook, fields)));
    }
    projectOnly(config, "assignments")
        .ifPresent(list -> layer.assignments = list.nonEmptyList(each -> each.object(Bound::read)));
    projectOnly(config, "protectedPaths")
        .ifPresent(
            globs ->
                layer.protectedPaths = globs.nonEmptyList(glob -> glob.text(GlobSyntax::problem)));
    section(
        config,
        "code",
        code -> layer.codeRoot = code.get("root").text(LayerReader::codeRootProblem));
    section(
        config, "gateProfiles", profiles -> layer.gateProfiles = profiles.each(this::readSteps));
    section(config, "commands", this::readCommands);
    section(config, "agent", this::readAgent);
    section(config, "state", this::readState);
    section(config, "security", this::readSecurity);
    section(config, "authoring", this::readAuthoring);
    unused(config, UNUSED_HERE);
    return layer;
  }

  private void readHook(HookSpec hook, Fields fields) {
    Command command = Command.read(fields.get("command"));
    Map<String, String> settings = new HashMap<>();
    for (HookSetting setting : hook.settings()) {
      fields
          .find(setting.key())
          .flatMap(node -> node.oneOf(setting.values()))
          .ifPresent(value -> settings.put(setting.key(), value));
    }
    layer.hooks.put(hook, new Declaration(command, settings, layer.file));
  }

  /** Find a key that holds the project's rules, which a personal layer must not change. */
  private Optional<Node> projectOnly(Fields config, String key) {
    Optional<Node> found = config.find(key);
    if (found.isPresent() && !layer.file.equals(ConfigFiles.PROJECT)) {
      found.get().refuse("may be declared in " + ConfigFiles.PROJECT + " only");
      return Optional.empty();
    }
    return found;
  }

  private static Optional<String> codeRootProblem(String root) {
    List<String> names = List.of(root.split("/", -1));
    boolean inside =
        !root.startsWith("/")
            && root.indexOf(0) < 0
            && !names.contains("..")
            && names.stream().anyMatch(name -> !name.isEmpty() && !name.equals("."));
    return inside
        ? Optional.empty()
        : Optional.of("must be a relative path to a folder inside this repository, with no ..");
  }

  private List<GateStep> readSteps(Node steps) {
    return steps.nonEmptyList(step -> step.object(GateStep::read));
  }

  private void readCommands(Fields commands) {
    layer.setup = commands.find("setup").map(list -> list.list(Command::read)).orElse(null);
    layer.cleanup = commands.find("cleanup").map(list -> list.list(Command::read)).orElse(null);
  }

  private void readAgent(Fields agent) {
    layer.maxFixAttempts = agent.find("maxFixAttempts").map(n -> n.integer(1, 10)).orElse(null);
    unused(agent, List.of("extractPlan"));
  }

  private void readState(Fields state) {
    Optional<Node> root = state.find("root");
    layer.stateRoot = root.map(Node::text).orElse(null);
    if (layer.stateRoot != null && layer.stateRoot.indexOf(0) >= 0) {
      root.orElseThrow().refuse("must not hold a NUL character");
    }
  }

  private void readSecurity(Fields security) {
    layer.securityProfile =
        security.find("profile").map(n -> n.constant(SecurityProfile.values())).orElse(null);
    security
        .find("agentCommands")
        .ifPresent(list -> layer.agentCommands = list.list(each -> Command.read(each).text()));
    unused(security, List.of("filesystem", "network", "mcp"));
  }

  private void readAuthoring(Fields authoring) {
    section(
        authoring,
        "plan",
        plan -> {
          layer.authoringModel = optionalText(plan, "model");
          plan.find("effort").ifPresent(n -> layer.authoringEffort = n.constant(Effort.values()));
        });
    unused(authoring, List.of("spec"));
  }

  private void unused(Fields fields, List<String> keys) {
    for (String key : keys) {
      fields.find(key).ifPresent(this::noteUnused);
    }
  }

  private void noteUnused(Node node) {
    layer.unusedKeys.add(node.path());
    if (node.raw() instanceof Map<?, ?> object
        && object.get("command") instanceof String text
        && !text.isBlank()) {
      layer.unusedCommands.put(node.path(), new Command(text));
    }
  }

  private static @Nullable String optionalText(Fields fields, String key) {
    return fields.find(key).map(Node::text).orElse(null);
  }

  private static void section(Fields parent, String key, Consumer<Fields> reader) {
    Optional<Node> section = parent.find(key);
    if (section.isPresent()) {
      section
          .get()
          .object(
              fields -> {
                reader.accept(fields);
                return fields;
              });
    }
  }
}
