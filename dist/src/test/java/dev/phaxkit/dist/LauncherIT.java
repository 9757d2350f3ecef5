package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherIT {
  private static final String REPORT =
      "{\"$schema\":\"https://docs.phax.run/schemas/architecture-report/0.26.0.json\",\"body\":\"é 日本\",\"parts\":[]}";

  private Sandbox box;

  @BeforeEach
  void declareAProviderThatRecordsItsCall(@TempDir Path temporary) throws IOException {
    box =
        Sandbox.in(temporary)
            .write("phax.json", "{\"architecture\":{\"command\":\"sh p.sh\"}}")
            .write("report", REPORT)
            .write("p.sh", "cat >request; env >environment; cat report");
  }

  @ParameterizedTest
  @MethodSource("dev.phaxkit.dist.Checkout#tools")
  void aLauncherWorksFromAnyDirectoryAndThroughAChainOfLinks(String tool) throws IOException {
    String bin = Sandbox.quote(Checkout.BIN);
    String help = box.run(tool, "--help").ok().out();
    box.sh("mkdir 'a b' && ln -s " + bin + "/" + tool + " one && ln -s ../one 'a b/two'").ok();

    assertThat(help).contains(tool);
    for (String line :
        List.of(
            "'a b/two'",
            "cd " + bin + " && sh " + tool,
            "cd " + bin + "/.. && CDPATH=/ bin/" + tool)) {
      assertThat(box.sh(line + " --help")).as(line).isEqualTo(new Ran(0, help, ""));
    }
    box.run("rm", "one").ok();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "LC_ALL=C", "LC_ALL=POSIX", "LANG=tr_TR.ISO-8859-9", "LC_ALL= LC_CTYPE=C"})
  void pathsAndOutputStayUtf8UnderAnyLocale(String locale) throws IOException {
    assertThat(box.sh("mkdir é && cd é && " + locale + " phax architecture '日本 *'").ok().out())
        .isEqualTo("é 日本\n");
    assertThat(box.read("request")).contains("[\"é/日本 *\"]");
    box.sh("rmdir é").ok();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "LC_ALL=C JAVA_TOOL_OPTIONS=-Da=b _JAVA_OPTIONS= JDK_JAVA_OPTIONS='-Dc=d -De=f' tool=mine"
      })
  void theJvmSaysNothingAndTheProviderGetsTheCallersEnvironmentAndAMarker(String variables)
      throws IOException {
    box.sh(variables + " PHAX_NESTED=1 sh p.sh").ok();
    List<String> expected = variables();

    assertThat(box.sh(variables + " phax architecture")).isEqualTo(new Ran(0, "é 日本\n", ""));
    assertThat(variables()).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("dev.phaxkit.dist.Checkout#tools")
  void eachToolStartsFromItsOwnArchive(String tool) throws IOException {
    assumeTrue(
        Checkout.ROOT.toString().matches("[\\w/.-]+"),
        "JDK 17 archives no class whose URL needs escapes");

    assertThat(box.sh("PHAX_JAVA_OPTS=-Xlog:class+load " + tool + " --help").ok().out())
        .containsPattern("dev\\.phaxkit\\S+Main source: shared objects file");
  }

  // A shell sets _ and SHLVL itself, so they differ whatever the launcher does.
  private List<String> variables() throws IOException {
    return box.read("environment")
        .lines()
        .filter(line -> !line.matches("(_|SHLVL)=.*"))
        .sorted()
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"phax, 1", "phax-conformance, 2"})
  void aMissingJdkIsOneLine(String tool, int exit) throws IOException {
    assertThat(box.env("JAVA_HOME", "/no/jdk").run(tool, "--help").exits(exit).err())
        .isEqualTo(
            "✗ "
                + tool
                + ": cannot find /no/jdk/bin/java: install a JDK 17 or later, or correct JAVA_HOME\n");
  }
}
