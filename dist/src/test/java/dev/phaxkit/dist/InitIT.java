package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitIT {
  private Sandbox box;

  @BeforeEach
  void openSandbox(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
  }

  @Test
  void theCommandIsRelativeToTheRootWhereverInitIsCalled() throws IOException {
    box.write("src/a.txt", "a");

    box.sh("cd src && phax-conformance init --hook orient --language sh ../-é").ok();

    assertThat(box.read("phax.json"))
        .isEqualTo(
            """
            {
              "version": 1,
              "name": "repo",
              "orient": { "command": "sh ./-é/orient.sh" }
            }
            """);
    assertThat(box.run("phax", "orient", "--file", "a").ok().out()).contains("small-steps");
  }

  @Test
  void aFolderInAnotherRepositoryGetsThatRepositorysConfig() throws IOException {
    Ran ran = box.sh("cd .. && phax-conformance init --hook scopes --language sh repo").ok();

    assertThat(ran.out()).contains("  cd repo\n");
    assertThat(box.read("phax.json")).contains("sh ./scopes.sh");
  }

  @Test
  void aLinkedConfigStaysALinkAndKeepsItsMode() throws IOException {
    box.write("real.json", "{}").sh("chmod 640 real.json && ln -s real.json phax.json").ok();

    init("orient", "tools").ok();

    assertThat(box.repo().resolve("phax.json")).isSymbolicLink().content().contains("orient.sh");
    assertThat(box.sh("ls -l real.json").out()).startsWith("-rw-r-----");
  }

  @Test
  void anEntryThatAHigherLayerHidesIsPointedOut() throws IOException {
    box.write("phax.local.json", "{\"orient\":{\"command\":\"mine\"}}");

    assertThat(init("orient", "tools").ok().err()).contains("hides this entry");
  }

  @Test
  void anEditedHelperAndAnEditedScenarioStayAsTheyAre() throws IOException {
    init("orient", "tools").ok();
    box.write("phax-scenarios/brief-starter.yaml", "mine").sh("echo '# mine' >>tools/json.sh").ok();

    assertThat(init("brief", "tools").ok().out()).startsWith("Wrote tools/brief.sh\nDeclared");
    assertThat(box.read("tools/json.sh")).endsWith("# mine\n");
    assertThat(box.read("phax-scenarios/brief-starter.yaml")).isEqualTo("mine");
  }

  @Test
  void aJavaProjectNamesNoPathOfThisMachineAndTakesASecondHook() throws IOException {
    String main = "tools/src/main/java/provider/Main.java";
    String init = "phax-conformance init --language java tools --hook ";
    box.sh(init + "scopes && echo '<!-- mine -->' >>tools/pom.xml").ok();

    assertThat(box.sh(init + "plan-auditor").ok().out()).contains("Added the hook to " + main);
    assertThat(box.read(main))
        .contains("ScopesHook.PROVIDER.and(PlanAuditorHook.PROVIDER).serve(args);");
    assertThat(box.read("tools/pom.xml")).doesNotContain("file:").endsWith("<!-- mine -->\n");

    box.write(main, "class Main {}").commit();
    assertThat(box.sh(init + "brief").exits(2).err()).contains("does not call it exactly once");
    assertThat(box.run("git", "status", "--short").out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tools/orient.sh | mine                       | tools     | tools/orient.sh already exists
          tools/json.sh   | mine                       | tools     | tools/json.sh already exists
          tools           | mine                       | tools/a   | tools is not a directory
          phax.json       | {"orient":{"command":"x"}} | tools     | already declares "orient"
          phax.json       | {"orient":                 | tools     | phax.json is not valid JSON
          a.txt           | mine                       | my tools  | holds whitespace
          a.txt           | mine                       | ../beside | run `git init` first
          """)
  void aRefusalWritesNothing(String file, String text, String folder, String reason)
      throws IOException {
    box.write(file, text).commit();

    assertThat(init("orient", folder).exits(2).err()).contains(reason).hasLineCount(1);
    assertThat(box.run("git", "status", "--short").out()).isEmpty();
    assertThat(box.outside("beside")).doesNotExist();
  }

  private Ran init(String hook, String folder) throws IOException {
    return box.run("phax-conformance", "init", "--hook", hook, "--language", "sh", folder);
  }
}
