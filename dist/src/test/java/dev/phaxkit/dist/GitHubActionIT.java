package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Run the action's script with the variables and files that a GitHub runner gives a step. */
class GitHubActionIT {
  private static final String SETTING = "kernel.apparmor_restrict_unprivileged_userns";

  private Sandbox box;

  @BeforeEach
  void imitateARunner(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
    box.env("GITHUB_ACTION_PATH", Checkout.ROOT.toString())
        .env("GITHUB_WORKSPACE", box.repo().toString())
        .env("RUNNER_TEMP", box.outside("tmp").toString())
        .env("GITHUB_PATH", box.outside("path").toString())
        .env("GITHUB_OUTPUT", box.outside("output").toString())
        .env("GITHUB_STEP_SUMMARY", box.outside("summary").toString())
        // No test may change this machine's kernel settings.
        .standIn("sysctl", "echo \"$RESTRICTED\"")
        .standIn("sudo", "echo \"$*\" >>../sudo; exit \"${SUDO_EXIT:-0}\"")
        .write("phax.json", "{\"scopes\":{\"command\":\"sh scopes.sh\"}}");
  }

  @Test
  void aFailureIsAnnotatedAndSummarisedAndAProvidersTextStaysText() throws IOException {
    copyTheJarAsIfInstalled();
    box.write("scopes.sh", "printf '```\\n::error::100%% mine\\n'").commit();

    List<String> log = action("check", "--only scopes/request/*").exits(1).out().lines().toList();

    int resumed = log.indexOf(log.get(0).replace("stop-commands::", "") + "::");
    assertThat(log.get(0)).matches("::stop-commands::[0-9a-f]{32}");
    assertThat(log.subList(resumed + 1, log.size()))
        .isNotEmpty()
        .allMatch(line -> line.matches("::error title=scopes/request/[^,]+,file=phax.json::.+"))
        .anyMatch(line -> line.contains("%0AFix: "));
    assertThat(box.read("../summary"))
        .startsWith("## phax-conformance: does not conform (some cases were filtered out)\n")
        .contains(
            "### Failed",
            "````text\nscopes/request/",
            "| scopes | refused | absent |",
            "Checked at commit " + box.sh("git rev-parse HEAD").ok().out().strip());
    assertThat(Path.of(box.read("../output").strip().replace("report=", "")))
        .content()
        .contains("\"exitCode\": 1");
  }

  @Test
  void pastTenFailuresTheLastAnnotationNamesTheRest() throws IOException {
    copyTheJarAsIfInstalled();
    box.write("scopes.sh", "echo garbage").commit();

    assertThat(
            action("check", "--release 0.17.0 --release 0.18.0")
                .exits(1)
                .out()
                .lines()
                .filter(line -> line.startsWith("::error")))
        .hasSize(10)
        .last()
        .asString()
        .containsPattern("^::error title=\\d+ more cases::.*@0.18.0");
  }

  @Test
  void aCheckThatCannotStartSaysWhyInBothPlaces() throws IOException {
    copyTheJarAsIfInstalled();
    box.write("phax.json", "{");

    assertThat(action("check", "").exits(2).out())
        .containsPattern("(?m)^::error title=phax-conformance could not test::.*not valid JSON");
    assertThat(box.read("../summary")).contains("could not test", "not valid JSON");
  }

  @Test
  void theSandboxIsAllowedOnlyWhereItIsRestricted() throws IOException {
    box.env("RESTRICTED", "0");
    action("allow-sandbox", "").ok();
    assertThat(box.outside("sudo")).doesNotExist();

    box.env("RESTRICTED", "1");
    assertThat(action("allow-sandbox", "").ok().out()).isEmpty();
    assertThat(box.outside("sudo")).hasContent("-n sysctl -w " + SETTING + "=0");

    box.env("SUDO_EXIT", "1");
    assertThat(action("allow-sandbox", "").ok().out()).startsWith("::warning").contains("skipped");
  }

  @Test
  void aFileThatIsNoTarballIsNamedAsTheCause() throws IOException {
    assertThat(action("install", "phax.json").exits(2).out()).contains("not a phax-kit release");
  }

  @Tag("slow")
  @Test
  void theStepsOfActionYmlInstallATarballAndPassAGoodProvider() throws IOException {
    box.sh("rm phax.json && phax-conformance init --hook scopes --language sh tools").ok();
    box.commit()
        .env("PATH", box.outside("stand-ins") + ":" + Sandbox.TOOLS)
        .env("TARBALL", Checkout.tarball().toString())
        .env("ARGS", "--strict");
    Map<?, ?> action =
        (Map<?, ?>)
            new Load(LoadSettings.builder().build())
                .loadFromString(Files.readString(Checkout.ROOT.resolve("action.yml")));

    for (Object step : (List<?>) ((Map<?, ?>) action.get("runs")).get("steps")) {
      assertThat(box.sh((String) ((Map<?, ?>) step).get("run")).ok().out())
          .doesNotContain("::error");
    }

    assertThat(box.read("../summary")).startsWith("## phax-conformance: conforms\n");
    assertThat(Path.of(box.read("../path").strip(), "phax-sarif")).isExecutable();
  }

  private void copyTheJarAsIfInstalled() throws IOException {
    Path lib = Files.createDirectories(box.outside("tmp/phax-kit/lib/phax-kit/lib"));
    Files.copy(
        Checkout.build().resolve("lib/phax-conformance.jar"), lib.resolve("phax-conformance.jar"));
  }

  private Ran action(String step, String input) throws IOException {
    return box.run(Checkout.BIN + "/github-action", step, input);
  }
}
