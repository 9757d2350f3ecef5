package dev.phaxkit.dist;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The only place where a test starts a real coding agent, which would use any login that it found.
 * Bubblewrap gives it no network but loopback, an empty environment, a new home, and of this
 * machine only /usr, the JDK and the tools. Where that cannot be made, the test is skipped.
 */
final class AgentJail {
  private static final String CODEX_CONFIG =
      """
      model_provider = "scripted"
      check_for_update_on_startup = false
      analytics.enabled = false
      features.plugins = false
      features.apps = false

      [model_providers.scripted]
      name = "scripted"
      base_url = "http://127.0.0.1:%d/v1"
      wire_api = "responses"
      """;

  final Sandbox box;
  private final List<String> jail = new ArrayList<>();

  AgentJail(Path temporary) throws IOException {
    String bubblewrap = System.getenv("PHAX_TEST_BWRAP");
    String packages = System.getenv("PHAX_TEST_AGENTS");
    assumeTrue(
        bubblewrap != null && packages != null,
        "set PHAX_TEST_BWRAP and PHAX_TEST_AGENTS, as .ci/run does");
    box = Sandbox.in(temporary);
    box.write("../home/.codex/config.toml", CODEX_CONFIG.formatted(ScriptedModel.PORT));
    Collections.addAll(
        jail,
        bubblewrap,
        "--unshare-all",
        "--unshare-user",
        "--uid",
        "1000",
        "--gid",
        "1000",
        "--die-with-parent",
        "--new-session",
        "--clearenv");
    Collections.addAll(
        jail, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--tmpfs", "/srv");
    mountTools(Path.of(packages));
    String scratch = box.outside("").toString();
    Collections.addAll(jail, "--bind", scratch, scratch, "--chdir", box.repo().toString());
    Map.of(
            "HOME",
            box.home().toString(),
            "JAVA_HOME",
            System.getProperty("java.home"),
            "PATH",
            "/opt/agents/node_modules/.bin:/opt/phax/bin:/opt/tools",
            "ANTHROPIC_BASE_URL",
            "http://127.0.0.1:" + ScriptedModel.PORT,
            "ANTHROPIC_API_KEY",
            "made-up",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
            "1",
            "DISABLE_AUTOUPDATER",
            "1")
        .forEach((name, value) -> Collections.addAll(jail, "--setenv", name, value));
    Ran trial = inside("/bin/sh", "-c", ":");
    assumeTrue(trial.exit() == 0, () -> "this machine cannot make the sandbox: " + trial.err());
  }

  /** Run sh text in the repository, with a model that gives these replies. */
  Ran sh(String text, Object... replies) throws IOException {
    box.write("../model/replies.json", Json.compact(List.of(replies)))
        .write("../model/script.sh", text + "\n");
    return inside(
        System.getProperty("java.home") + "/bin/java",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        "/opt/tests:/opt/phax/lib/phax.jar",
        ScriptedModel.class.getName(),
        box.outside("model").toString());
  }

  /**
   * Return the request that got one of the replies, counted from 1. It holds what the calls before
   * it printed.
   */
  String request(int number) throws IOException {
    return box.read("../model/request-" + number);
  }

  private Ran inside(String... command) throws IOException {
    return box.run(Stream.concat(jail.stream(), Stream.of(command)).toArray(String[]::new));
  }

  private void mountTools(Path packages) throws IOException {
    Path jdk = Path.of(System.getProperty("java.home"));
    Set<Path> same =
        new LinkedHashSet<>(Stream.of("/usr", "/bin", "/lib", "/lib64").map(Path::of).toList());
    same.add(jdk);
    // Debian keeps some of a JDK's files under /etc.
    Path settings = jdk.resolve("lib/jvm.cfg").toRealPath();
    same.add(settings.startsWith(jdk) ? jdk : settings.getParent());
    same.add(Sandbox.TOOLS.resolve("node").toRealPath());
    same.forEach(
        path -> Collections.addAll(jail, "--ro-bind-try", path.toString(), path.toString()));
    Path build =
        Checkout.ROOT
            .resolve(".build")
            .resolve(Files.readString(Checkout.ROOT.resolve(".build/current")).strip());
    Map.of(
            packages.toString(),
            "/opt/agents/node_modules",
            build.toString(),
            "/opt/phax",
            Sandbox.TOOLS.toString(),
            "/opt/tools",
            ScriptedModel.class.getProtectionDomain().getCodeSource().getLocation().getPath(),
            "/opt/tests")
        .forEach((from, to) -> Collections.addAll(jail, "--ro-bind", from, to));
  }
}
