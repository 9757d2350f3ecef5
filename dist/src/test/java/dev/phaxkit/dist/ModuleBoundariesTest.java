package dev.phaxkit.dist;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.phaxkit.dist.LayeringTest.PRODUCT;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one module may know of another. {@link LayeringTest} has the rules within a module. */
class ModuleBoundariesTest {

  @Test
  void theKitUsesCoreAndNothingOfTheCommandLine() {
    noClasses()
        .that()
        .resideInAPackage("dev.phaxkit.conformance..")
        .should()
        .dependOnClassesThat(resideInAPackage("dev.phaxkit.phax.."))
        .check(PRODUCT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"layers", "sarif", "junit", "hello"})
  void aProviderThatWeShipUsesOnlyThePublicApi(String provider) {
    String own = "dev.phaxkit." + provider + "..";
    noClasses()
        .that()
        .resideInAPackage(own)
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.phaxkit..")
                .and(not(resideInAnyPackage(own, "dev.phaxkit.sdk", "dev.phaxkit.schemas..")))
                .or(resideInAPackage("dev.phaxkit.schemas.internal..")))
        .check(PRODUCT);
  }

  @Test
  void noTwoClassesShareASimpleName() {
    Set<String> exempt = Set.of("Main", "package-info");

    assertThat(
            PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !exempt.contains(type.getSimpleName()))
                .filter(type -> !type.getPackageName().matches("dev\\.phaxkit\\.(dist|benchmark)"))
                .collect(groupingBy(JavaClass::getSimpleName))
                .values())
        .isNotEmpty()
        .filteredOn(namesakes -> namesakes.size() > 1)
        .isEmpty();
  }

  @Test
  void aScenariosVerdictReadsNoFileAndStartsNoProcess() {
    noClasses()
        .that()
        .haveNameMatching(
            ".*\\.scenarios\\.(\\w+Verdicts?|(Provider|Scenario|Variation)Observations|MissedFindings)")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(io|nio\\.file)\\.(Files?|Path)|.*\\.(Session|Launch|RehearsalTree|ScenarioTree|WorktreeCalls|\\w+Observer)")
        .check(PRODUCT);
  }
}
