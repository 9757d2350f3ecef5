package dev.phaxkit.phax.agent;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The part of Claude Code's settings that it needs to log in.
 *
 * <p>A read-only turn loads no settings files, since their permission rules and hooks could let it
 * write. Some users keep their gateway or key helper in those files, so phax hands over these keys
 * alone.
 */
final class ClaudeLogin {
  private static final List<String> HELPERS =
      List.of("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh");

  private ClaudeLogin() {}

  /** List the settings files of the user and of a project. A later file overrides an earlier. */
  static List<Path> files(Map<String, String> environment, Path project) {
    List<Path> files = new ArrayList<>();
    String folder = environment.getOrDefault("CLAUDE_CONFIG_DIR", "");
    String home = environment.getOrDefault("HOME", "");
    if (!folder.isEmpty()) {
      files.add(project.resolve(folder).resolve("settings.json"));
    } else if (!home.isEmpty()) {
      files.add(Path.of(home, ".claude", "settings.json"));
    }
    files.add(project.resolve(".claude/settings.json"));
    files.add(project.resolve(".claude/settings.local.json"));
    return files;
  }

  /** Merge the login keys of the files that exist. A file that is not JSON gives none. */
  static Map<String, Object> read(List<Path> files) {
    Map<String, Object> login = new LinkedHashMap<>();
    Map<Object, Object> variables = new LinkedHashMap<>();
    for (Path file : files.stream().filter(Files::isRegularFile).toList()) {
      Event settings = Event.parse(UserFiles.read(file, file.toString()));
      for (String key : HELPERS) {
        if (!settings.get(key).is(Json.NULL)) {
          login.put(key, settings.get(key).value());
        }
      }
      if (settings.get("env").value() instanceof Map<?, ?> env) {
        variables.putAll(env);
      }
    }
    // Another PATH would hide the phax that the planner has been told to run.
    variables.remove("PATH");
    if (!variables.isEmpty()) {
      login.put("env", variables);
    }
    return login;
  }
}
