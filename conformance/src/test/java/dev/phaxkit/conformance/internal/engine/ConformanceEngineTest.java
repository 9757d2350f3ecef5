package dev.phaxkit.conformance.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectDirectory;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.HostConformance;
import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.ProviderConformance;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.sdk.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class ConformanceEngineTest {
  private ScratchRepository repository;

  @ProviderConformance(
      hook = Hook.ARCHITECTURE,
      command = "./p.sh architecture",
      reports = "../reports")
  static class Lenient {}

  @ProviderConformance(hook = Hook.ARCHITECTURE, command = "./p.sh architecture", strict = true)
  static class Strict {}

  @ProviderConformance(
      hook = Hook.BRIEF,
      command = "./p.sh brief",
      releases = {"0.20.0", "0.21.0"},
      only = "*/request/planned")
  static class TwoReleases {}

  @ProviderConformance(
      hook = Hook.SCOPES,
      command = "./p.sh scopes",
      only = "*/request/missing-paths*")
  static class TwoCases {}

  @ProviderConformance(
      hook = Hook.SCOPES,
      command = "./p.sh scopes",
      only = "*/generated",
      generate = 50)
  static class Generated {}

  @ProviderConformance(hook = Hook.SCOPES, main = SdkScopes.class, only = "*/request/non-ascii")
  static class ChildJvm {}

  @ProviderConformance
  static class FromConfig {}

  @HostConformance(
      command = "true",
      level = Level.SPEC,
      quick = true,
      only = "architecture/body/**")
  static class NoPhax {}

  @ProviderConformance(canaries = true, strict = true)
  static class Canaries {}

  public static final class SdkScopes {
    public static void main(String[] arguments) {
      Provider.scopes(request -> List.of(request.phase())).serve(arguments);
    }

    private SdkScopes() {}
  }

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).provider("take; sound");
  }

  private EngineTestKit.Builder engine(DiscoverySelector... selectors) {
    return EngineTestKit.engine(ConformanceEngine.ID)
        .selectors(selectors)
        .configurationParameter(
            "phax.conformance.directory", repository.root().resolve("src").toString());
  }

  private Events run(DiscoverySelector... selectors) {
    return engine(selectors).execute().testEvents();
  }

  private static List<String> names(Events events) {
    return events.stream().map(event -> event.getTestDescriptor().getDisplayName()).toList();
  }

  private static List<Throwable> thrown(Events events) {
    return events.failed().stream()
        .map(
            event ->
                event.getRequiredPayload(TestExecutionResult.class).getThrowable().orElseThrow())
        .toList();
  }

  @Test
  void eachCaseIsATestWithTheIdAndVerdictThatTheCommandLineGives() throws IOException {
    repository.provider("take; garbage_if has é").check("architecture").exits(1);

    Events tests = run(selectClass(Lenient.class));

    assertThat(names(tests.succeeded()))
        .containsExactlyInAnyOrderElementsOf(repository.idsThat("passed"));
    assertThat(names(tests.failed()))
        .hasSize(2)
        .containsExactlyInAnyOrderElementsOf(repository.idsThat("failed"));
    assertThat(thrown(tests))
        .allSatisfy(
            failure ->
                assertThat(failure)
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("replay:"));
    assertThat(repository.outside("reports").toFile().list()).hasSize(4);
  }

  @Test
  void aWarningIsAReportEntryUnlessStrict() throws IOException {
    repository.provider("take; glob=src; sound");

    Events lenient = run(selectClass(Lenient.class));

    assertThat(names(lenient.failed())).isEmpty();
    assertThat(names(lenient.reportingEntryPublished())).contains("architecture/glob-matches");
    assertThat(names(run(selectClass(Strict.class)).failed()))
        .containsExactly("architecture/glob-matches");
  }

  @Test
  void discoveryStartsNoProcessAndEveryIdThatItEmitsResolves() throws IOException {
    repository.provider("touch .git/called; take; sound");

    List<? extends TestDescriptor> found =
        engine(selectClass(Strict.class)).discover().getEngineDescriptor().getDescendants().stream()
            .filter(TestDescriptor::isTest)
            .toList();

    assertThat(repository.root().resolve(".git/called")).doesNotExist();
    assertThat(found)
        .hasSizeGreaterThan(20)
        .allSatisfy(
            test -> {
              assertThat(test.getSource()).containsInstanceOf(MethodSource.class);
              assertThat(
                      engine(selectUniqueId(test.getUniqueId()))
                          .discover()
                          .getEngineDescriptor()
                          .getDescendants())
                  .filteredOn(TestDescriptor::isTest)
                  .singleElement()
                  .isEqualTo(test);
            });
    assertThat(names(run(selectUniqueId(found.get(7).getUniqueId())).succeeded()))
        .containsExactly(found.get(7).getDisplayName());
  }

  @Test
  void providerCasesRunOneAtATime() throws IOException {
    repository.provider("take; mkdir .git/busy || exit 1; sleep 0.1; rmdir .git/busy; sound");

    assertThat(names(run(selectClass(TwoCases.class)).succeeded())).hasSize(2);
  }

  @Test
  void eachListedReleaseGetsItsOwnCases() {
    Events tests = run(selectClass(TwoReleases.class));

    assertThat(names(tests.failed())).containsExactly("brief/request/planned@0.20.0");
    assertThat(names(tests.succeeded())).containsExactly("brief/request/planned@0.21.0");
  }

  @Test
  void generatedRequestsAreShrunkHereToo() throws IOException {
    repository.provider("take; garbage_if has ' '");

    assertThat(thrown(run(selectClass(Generated.class))))
        .singleElement()
        .satisfies(failure -> assertThat(failure).hasMessageContaining("[\"a a\"]"));
  }

  @Test
  void aMainClassRunsInAChildJvm() {
    assertThat(names(run(selectClass(ChildJvm.class)).succeeded()))
        .containsExactly("scopes/request/non-ascii");
  }

  @Test
  void whatCannotBeTestedIsAnErrorAndNotAnEmptyGreenRun() {
    assertThat(thrown(run(selectClass(FromConfig.class))))
        .singleElement()
        .satisfies(
            error ->
                assertThat(error)
                    .isNotInstanceOf(AssertionError.class)
                    .hasMessageContaining("declares no provider"));
  }

  @Test
  void aDirectoryIsARepositoryOrAFolderOfRecordedCases() throws IOException {
    repository.write("phax.json", "{\"scopes\": {\"command\": \"./p.sh scopes\"}}");
    repository
        .kitReading("{}", "record", "--hook", "scopes", "--to", "cases", "--", "./p.sh", "scopes")
        .exits(0);

    assertThat(names(run(selectDirectory(repository.root().toFile())).succeeded()))
        .contains("scopes/scopes-grow");
    assertThat(names(run(selectDirectory(repository.root().resolve("cases").toFile())).succeeded()))
        .singleElement()
        .asString()
        .startsWith("scopes/recorded/");
    assertThat(run(selectDirectory(repository.root().resolve("docs").toFile())).count()).isZero();
  }

  @Test
  void hostCasesFailAProgramThatIsNoPhax() {
    Events tests = run(selectClass(NoPhax.class));

    assertThat(names(tests.succeeded())).isEmpty();
    assertThat(thrown(tests)).isNotEmpty().hasOnlyElementsOfType(AssertionError.class);
  }

  @Test
  void aCanaryThatSurvivesIsAFailedTest() throws IOException {
    repository
        .write("package.json", "{}")
        .write("a.js", "")
        .write("phax.json", "{\"gateProfiles\": {\"all\": [{\"command\": \"true\"}]}}");

    Events tests = run(selectClass(Canaries.class));

    assertThat(names(tests.succeeded())).containsExactly("canary/clean-gate");
    assertThat(names(tests.failed())).containsExactly("canary/package.json/load");
  }
}
