package dev.phaxkit.conformance.internal.host.sandbox;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.host.fixture.Fixture;
import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.conformance.internal.host.fixture.StandInReply;
import dev.phaxkit.core.process.ShellWord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Write the script that lays out a case.
 *
 * <p>A script does it because a JVM under the C locale cannot name a non-ASCII file.
 */
final class SetupScript {
  private static final List<String> AGENTS = List.of("claude", "codex", "vibe");

  private SetupScript() {}

  /** Return sh to run in the sandbox's root, whose path is given. */
  static String of(Fixture fixture, Level level, List<String> phax, String root) {
    String logged = "#!/bin/sh\nexport STAND_IN_LOG=" + ShellWord.quote(root + "/calls") + "\n";
    if (level != Level.EXTENDED) {
      logged += "export STAND_IN_LENIENT=1\n";
    }
    String kit = ShellWord.quote(root + "/kit");
    Map<String, String> files = new LinkedHashMap<>();
    files.put("bin/phax", "#!/bin/sh\nexec " + Shell.line(phax) + " \"$@\"\n");
    files.put("kit/script.sh", ". " + kit + "/helpers.sh\n" + fixture.agent());
    for (String name : List.of("agents/record.sh", "agents/turn.sh", "sh/helpers.sh")) {
      files.put("kit" + name.substring(name.indexOf('/')), FixtureFiles.resource(name));
    }
    for (String agent : AGENTS) {
      files.put("kit/" + agent, FixtureFiles.resource("agents/" + agent));
      files.put(
          "bin/" + agent,
          logged + "STAND_IN_SCRIPT=%s/script.sh exec %s/%s \"$@\"\n".formatted(kit, kit, agent));
    }
    fixture
        .providers()
        .forEach((name, replies) -> files.put("bin/" + name, provider(name, replies, root)));
    fixture
        .files()
        .forEach(
            (path, text) ->
                files.put(
                    path.startsWith("~/") ? "home" + path.substring(1) : "repo/" + path, text));
    return "set -e\n" + write(files) + FixtureFiles.resource("sh/commit.sh") + fixture.setup();
  }

  private static String provider(String name, List<StandInReply> replies, String root) {
    StringBuilder script = new StringBuilder("#!/bin/sh\n");
    script.append("STAND_IN_LOG=").append(ShellWord.quote(root + "/calls")).append('\n');
    for (String library : List.of("record.sh", "helpers.sh")) {
      script.append(". ").append(ShellWord.quote(root + "/kit/" + library)).append('\n');
    }
    script.append("record ").append(name).append(" \"$@\"\ncase $CALL in\n");
    for (int call = 1; call <= replies.size(); call++) {
      script.append(call == replies.size() ? "*" : String.valueOf(call)).append(")\n");
      script.append(replies.get(call - 1).asShell()).append(";;\n");
    }
    return script.append("esac\n").toString();
  }

  private static String write(Map<String, String> files) {
    Set<String> folders = new LinkedHashSet<>(List.of("repo", "home", "tmp", "calls"));
    List<String> programs = new ArrayList<>();
    StringBuilder writes = new StringBuilder();
    files.forEach(
        (path, text) -> {
          folders.add(path.substring(0, path.lastIndexOf('/')));
          writes.append("printf %s ").append(ShellWord.quote(text));
          writes.append(" >").append(ShellWord.quote(path)).append('\n');
          if (text.startsWith("#!")) {
            programs.add(path);
          }
        });
    return "mkdir -p %s\n%schmod +x %s\n"
        .formatted(Shell.line(List.copyOf(folders)), writes, Shell.line(programs));
  }
}
