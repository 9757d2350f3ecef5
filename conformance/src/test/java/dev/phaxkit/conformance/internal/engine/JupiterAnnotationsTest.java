package dev.phaxkit.conformance.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.launcher.TagFilter.excludeTags;
import static org.junit.platform.launcher.TagFilter.includeTags;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.ProviderConformance;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestTag;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

class JupiterAnnotationsTest {
  private ScratchRepository repository;

  @Tag("nightly")
  @Retention(RetentionPolicy.RUNTIME)
  @interface Nightly {}

  @Tag("inherited")
  static class Base {}

  @Nightly
  @Tag("providers")
  @Tag("not valid")
  @ProviderConformance(hook = Hook.SCOPES, command = "./p.sh scopes", only = "*/command")
  static class Tagged extends Base {}

  @Disabled("the linter is being replaced")
  @ProviderConformance(hook = Hook.SCOPES, command = "touch called")
  static class Paused {}

  @Disabled
  @ProviderConformance(timeoutSeconds = -1)
  static class PausedAndFaulty {}

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).provider("take; sound");
  }

  private EngineTestKit.Builder engine(Class<?> type) {
    return EngineTestKit.engine(ConformanceEngine.ID)
        .selectors(selectClass(type))
        .configurationParameter("phax.conformance.directory", repository.root().toString());
  }

  @Test
  void tagsAreFoundWhereJupiterFindsThem() {
    assertThat(JupiterAnnotations.on(Tagged.class).tags())
        .extracting(TestTag::getName)
        .containsExactlyInAnyOrder("nightly", "inherited", "providers");
  }

  @Test
  void aTagFilterKeepsOrDropsTheCasesOfAClass() {
    assertThat(
            engine(Tagged.class)
                .filters(includeTags("nightly"))
                .execute()
                .testEvents()
                .succeeded()
                .count())
        .isEqualTo(1);
    assertThat(engine(Tagged.class).filters(excludeTags("nightly")).execute().testEvents().count())
        .isZero();
  }

  @Test
  void aDisabledClassIsSkippedWithItsReasonAndCallsNothing() {
    EngineExecutionResults results = engine(Paused.class).execute();

    assertThat(results.containerEvents().skipped().map(e -> e.getRequiredPayload(String.class)))
        .containsExactly("the linter is being replaced");
    assertThat(results.testEvents().count()).isZero();
    assertThat(repository.root().resolve("called")).doesNotExist();
  }

  @Test
  void aDisabledClassDoesNotFailForAFaultyAnnotation() {
    EngineExecutionResults results = engine(PausedAndFaulty.class).execute();

    assertThat(results.allEvents().failed().count()).isZero();
    assertThat(results.containerEvents().skipped().map(e -> e.getRequiredPayload(String.class)))
        .containsExactly(PausedAndFaulty.class + " is @Disabled");
  }
}
