package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one config file says. A setting that it leaves out is null or empty. */
final class ConfigLayer {
  final String file;
  final Map<HookSpec, Declaration> hooks = new LinkedHashMap<>();
  final List<String> unusedKeys = new ArrayList<>();
  final Map<String, Command> unusedCommands = new LinkedHashMap<>();
  Map<String, List<GateStep>> gateProfiles = Map.of();
  List<Bound> assignments = List.of();
  List<String> protectedPaths = List.of();
  List<String> agentCommands = List.of();
  @Nullable Integer version;
  @Nullable String name;
  @Nullable List<Command> setup;
  @Nullable List<Command> cleanup;
  @Nullable Integer maxFixAttempts;
  @Nullable String stateRoot;
  @Nullable SecurityProfile securityProfile;
  @Nullable String codeRoot;
  @Nullable String authoringModel;
  @Nullable Effort authoringEffort;

  ConfigLayer(String file) {
    this.file = file;
  }
}
