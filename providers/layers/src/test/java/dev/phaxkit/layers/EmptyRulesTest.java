package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule that has nothing to check fails the gate, and code cannot slip out from under one. */
class EmptyRulesTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project = new Project(folder).touch("src/core/order.ts", "src/db/rows.ts", "src/web/page.ts");
  }

  @Test
  void renamingARuledPartFailsTheGateEvenIfOldBreachesAreTolerated() throws Exception {
    LayersInit.run(project.tolerantRules("").root, false);
    project.commit().git("mv", "src/web", "src/ui");

    assertThat(project.commit().diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("the rules of web check nothing: no file matches src/web/**");
    assertThat(project.notes())
        .containsExactly("phax-layers.json has no entry for ui, so only cycles are checked there.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      'all': {'globs': ['src/**']}, 'core': {'mayNotImport': ['fs']} | its files belong to all
      'core': {'globs': ['src/croe/**'], 'mayUse': []}               | no file matches src/croe/**
      'core': {'globs': ['*.json'], 'mayUse': []}                    | it holds no production source
      """)
  void theFindingSaysWhyThePartIsEmpty(String rules, String reason) throws Exception {
    assertThat(project.rules(rules).diagnostics())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains(reason);
  }

  @Test
  void aPartMayBeEmptyWhileItIsPlannedInTheRulesOrByALaterPhase() throws Exception {
    List<PlannedPhase> phases =
        List.of(PlannedPhase.of("phase-01"), PlannedPhase.of("phase-02", "src/tax/rate.ts"));
    project.rules("'tax': {'globs': ['src/tax/**'], 'mayUse': []}");
    assertThat(
            project
                .report(Optional.of(new GateRequest("phase-01", "HEAD", false, phases)))
                .findings())
        .isEmpty();
    assertThat(
            project
                .report(Optional.of(new GateRequest("phase-02", "HEAD", true, phases)))
                .findings())
        .extracting(Finding::id)
        .containsExactly("no-sources:tax");

    project.rules("'tax': {'globs': ['src/tax/**'], 'mayUse': [], 'planned': true}");
    assertThat(project.breaches()).isEmpty();
    assertThat(project.notes()).singleElement().asString().contains("tax checked nothing");
    assertThat(project.touch("src/tax/rate.ts").notes())
        .singleElement()
        .asString()
        .contains("Remove \"planned\"");
  }

  @Test
  void aPartCannotReachAnotherThroughCodeInNoPart() throws Exception {
    project
        .rules("'core': {'mayUse': []}")
        .write(".hidden/bridge.ts", "export * from '../src/db/rows';")
        .write("src/core/order.ts", "import '../../.hidden/bridge';");
    assertThat(project.breaches()).containsExactly("may-use order.ts:1");

    LayersInit.run(project.delete(RulesFile.NAME).root, false);
    assertThat(project.breaches()).isEmpty();
    assertThat(project.architecture().body())
        .contains("core may use only other.", "other may use only db.");
  }
}
