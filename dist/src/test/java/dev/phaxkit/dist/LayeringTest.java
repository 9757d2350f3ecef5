package dev.phaxkit.dist;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayeringTest {
  static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.phaxkit");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dev.phaxkit.schemas..     | dev.phaxkit.schemas.. tools.jackson.core..
      dev.phaxkit.sdk..         | dev.phaxkit.sdk.. dev.phaxkit.schemas.. org.zeroturnaround.exec.. tools.jackson.core..
      dev.phaxkit.core..        | dev.phaxkit.core.. dev.phaxkit.schemas.. org.commonmark..
      dev.phaxkit.core.process  | dev.phaxkit.core dev.phaxkit.core.process dev.phaxkit.schemas..
      dev.phaxkit.core.tree     | dev.phaxkit.core dev.phaxkit.core.process dev.phaxkit.core.tree dev.phaxkit.schemas..
      dev.phaxkit.phax..        | dev.phaxkit.phax.. dev.phaxkit.core.. dev.phaxkit.schemas.. picocli.. org.snakeyaml.. io.github.wasabithumb..
      dev.phaxkit.phax.store    | dev.phaxkit.phax.store dev.phaxkit.phax.agent dev.phaxkit.core.. dev.phaxkit.schemas..
      dev.phaxkit.phax.review   | dev.phaxkit.phax.review dev.phaxkit.phax.store dev.phaxkit.phax.agent dev.phaxkit.core.. dev.phaxkit.schemas..
      dev.phaxkit.hello..       | dev.phaxkit.hello.. dev.phaxkit.sdk dev.phaxkit.schemas..
      """)
  void aLayerUsesOnlyTheJdkAndWhatLiesBelowIt(String layer, String below) {
    noClasses()
        .that()
        .resideInAPackage(layer)
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages((below + " java.. org.jspecify..").split(" ", -1))
        .check(PRODUCT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dev.phaxkit.(*)..",
        "dev.phaxkit.core.(*)..",
        "dev.phaxkit.phax.(*)..",
        "dev.phaxkit.conformance.internal.(*).."
      })
  void packagesFormNoCycle(String slices) {
    slices().matching(slices).should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void phaxAndTheKitStartProcessesInOnePlace() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.phaxkit.core..", "dev.phaxkit.phax..", "dev.phaxkit.conformance..")
        .and()
        .resideOutsideOfPackage("dev.phaxkit.core.process")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class)
        .check(PRODUCT);
  }

  @Test
  void onlyCommandLinesUseTheOptionalPicocli() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..cli", "..internal.init")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(PRODUCT);
  }

  @Test
  void aHostVerdictOwesNothingToPhaxsOwnLogic() {
    noClasses()
        .that()
        .resideInAPackage("..conformance.internal.host..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.phaxkit\\.core\\.(?!process\\.)[a-z]+\\..*")
        .check(PRODUCT);
  }
}
