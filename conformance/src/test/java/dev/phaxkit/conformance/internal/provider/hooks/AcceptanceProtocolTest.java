package dev.phaxkit.conformance.internal.provider.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptanceProtocolTest {
  private ScratchRepository repository;
  private String head;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository =
        new ScratchRepository(temporary)
            .write("src/a.test.ts", "")
            .provider("take; echo \"$request\" >>.git/requests; sound");
    repository.git(
        "-c",
        "user.name=t",
        "-c",
        "user.email=t@example.invalid",
        "commit",
        "-qm",
        "a",
        "--allow-empty");
    head =
        Workspace.locate(repository.root()).git().attempt("rev-parse", "HEAD").stdoutText().strip();
  }

  @Test
  void bothQuestionsAreAskedAboutOneOfTheRepositorysTests() throws IOException {
    repository.check("acceptance", "--strict").exits(0);

    assertThat(requests())
        .startsWith(
            """
            {"$schema":"https://docs.phax.run/schemas/acceptance-request/0.33.0.json","verdict":"authored","phase":"phase-01",\
            "acceptancePhase":"phase-01","base":"HEAD","files":["src/a.test.ts"]}
            {"$schema":"https://docs.phax.run/schemas/acceptance-request/0.33.0.json","verdict":"passed","phase":"phase-02",\
            "acceptancePhase":"phase-01","base":"HEAD","acceptanceCommit":"HEAD","files":["src/a.test.ts"]}
            """);
  }

  @Test
  void anOlderReleaseSendsTheOracleRequest() throws IOException {
    String out = repository.check("acceptance", "--strict", "--release", "0.26.0").exits(0).out();

    assertThat(out).contains("declared as \"oracles\"");
    assertThat(requests())
        .contains(
            "oracle-request/0.26.0.json\",\"verdict\":\"discharged\"", "\"oracleCommit\":\"HEAD\"")
        .doesNotContain("acceptance");
  }

  @Test
  void theFormerConfigKeyIsCheckedUnderItsReleasesAndNamedUnderOthers() throws IOException {
    repository.write("phax.json", "{\"oracles\": {\"command\": \"./p.sh acceptance\"}}");

    assertThat(repository.kit("check", "--quick").exits(2).err())
        .contains("\"oracles\"", "--release 0.26.0");
    assertThat(repository.kit("check", "--quick", "--release", "0.32.0").exits(0).err()).isEmpty();
    assertThat(requests()).contains("oracle-request");
  }

  @Test
  void aProviderMayRefuseTheTestsOfAnotherLanguage() throws IOException {
    repository
        .write("tests/test_a.py", "")
        .provider("take; has '.py\"' || refuse 'not a pytest file'; sound");

    repository.check("acceptance", "--strict", "--generate", "5", "--seed", "1").exits(0);

    assertThat(repository.idsThat("passed"))
        .contains("acceptance/answers-authored", "acceptance/answers-passed");
  }

  @Test
  void aPlanNamesTheTestsToAskAbout() throws IOException {
    String phase =
        """
        ## phase-0%s — Step

        **Recommended model:** claude-sonnet-5-5
        **Recommended effort:** low
        %s

        ### Planned files to create
        - (none)
        ### Planned files to edit
        - `src/a.txt`
        ### Commit subject
        feat: step
        """;
    String labels = "**Acceptance phase:** yes\n**Acceptance test files:** `src/a.txt`";
    repository.write("plan.md", "# Plan\n" + phase.formatted(1, labels) + phase.formatted(2, ""));

    repository.check("acceptance", "--plan", "plan.md", "--quick").exits(0);

    assertThat(requests()).contains("\"files\":[\"src/a.txt\"]").doesNotContain("a.test.ts");
  }

  private String requests() throws IOException {
    return repository.read(".git/requests").replace(head, "HEAD");
  }
}
