package dev.phaxkit.conformance.internal.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.releases.ReleaseTable;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixturesTest {
  private static final Path SOURCES =
      Path.of("../fixtures/src/main/resources/dev/phaxkit/fixtures");
  private static final Path PINNED = Path.of("../fixtures/case-ids.txt");
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(FixtureFiles.resource("host-fixture-1.schema.json"), InputFormat.JSON);

  static Stream<String> files() {
    return Stream.concat(
        Stream.of("templates.yaml"),
        FixtureFiles.resource("cases/index.txt").lines().map(name -> "cases/" + name));
  }

  @ParameterizedTest
  @MethodSource("files")
  void everyFileFollowsTheSchema(String name) {
    assertThat(schemaErrors(FixtureFiles.resource(name))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{run: a, stdot: b}",
        "{run: a, exit: 256}",
        "{run: a, stdout: {contains: b}}",
        "{run: a, then: [{exit: 1}]}",
        "{run: a, then: [{run: b, files: {}}]}",
        "{run: a, providers: {p: {code: 1}}}",
        "{run: a, providers: {a/b: {}}}",
        "{run: a, calls: {p: {0: {}}}}",
        "{run: a, calls: {p: [{prompt: b}]}}",
        "{run: a, releases: {from: '0.26'}}"
      })
  void theSchemaAndTheReaderBothRefuseAMalformedCase(String fixture) {
    String file = "{version: 1, rules: {a/b: {level: spec, statement: S., cases: {c: %s}}}}";
    assertThat(schemaErrors(file.formatted("{run: a}"))).isEmpty();
    assertThat(schemaErrors(file.formatted(fixture))).isNotEmpty();
    assertThatThrownBy(() -> FixtureReader.rules("f", file.formatted(fixture), Templates.NONE))
        .isInstanceOf(CannotTestException.class)
        .hasMessageStartingWith("f: a/b/c: ");
  }

  @Test
  void theIndexListsEveryFile() throws IOException {
    try (Stream<Path> found = Files.list(SOURCES.resolve("cases"))) {
      assertThat(found.map(file -> "cases/" + file.getFileName()).filter(n -> n.endsWith(".yaml")))
          .containsExactlyInAnyOrderElementsOf(files().skip(1).toList());
    }
  }

  @Test
  void everyRuleHasCasesOrAnExclusion() {
    assertThat(FixtureFiles.packaged())
        .filteredOn(entry -> entry.cases().isEmpty() == entry.rule().exclusion().isEmpty())
        .extracting(RuleFixtures::rule)
        .isEmpty();
  }

  @Test
  void everyTestedSpecRuleHasABrokenHost() {
    List<String> tested =
        HostRules.all().stream()
            .filter(rule -> rule.level() == Level.SPEC && rule.exclusion().isEmpty())
            .map(HostRule::id)
            .toList();
    assertThat(tested).isNotEmpty().isSubsetOf(BrokenHosts.byRule().keySet());
  }

  @Test
  void everyCaseAppliesToAReleaseThatTheKitKnows() {
    assertThat(FixtureFiles.packaged().stream().flatMap(entry -> entry.cases().stream()))
        .filteredOn(f -> ReleaseTable.turningPoints().stream().noneMatch(f.releases()::hold))
        .extracting(Fixture::id)
        .isEmpty();
  }

  // Baselines and --only name cases, so an id may be added but never taken away.
  @Test
  void theCaseIdsArePinned() throws IOException {
    List<String> ids = cases("true").stream().map(Case::id).toList();
    Set<String> pinned = new TreeSet<>(Files.readAllLines(PINNED));
    if (Boolean.getBoolean("phax.pin")) {
      pinned.addAll(ids);
      Files.write(PINNED, pinned);
    }
    assertThat(ids).doesNotHaveDuplicates();
    assertThat(pinned.stream().filter(id -> !ids.contains(id))).as("vanished cases").isEmpty();
    assertThat(ids.stream().filter(id -> !pinned.contains(id)))
        .as("new cases, which -Dphax.pin=true adds to %s", PINNED)
        .isEmpty();
  }

  @Test
  void noCasePassesAgainstAProgramThatDoesNothing() {
    assertThat(cases("true").parallelStream().filter(c -> !c.body().get().isFinding()))
        .extracting(Case::id)
        .isEmpty();
  }

  private static List<Case> cases(String command) {
    return FixtureCases.cases(
        new HostOptions(List.of(command), Path.of(""), Level.EXTENDED, false, null, null));
  }

  private static List<?> schemaErrors(String yaml) {
    return SCHEMA.validate(Json.compact(Yaml.parse("fixture", yaml)), InputFormat.JSON);
  }
}
