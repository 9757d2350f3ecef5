package dev.phaxkit.conformance.internal.rules;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class BrokenProvidersTest {
  private static final String CONFIG =
      """
      {"architecture": {"command": "./p.sh architecture"}, "orient": {"command": "./p.sh orient"},
       "planAuditor": {"command": "./p.sh plan-auditor"}, "brief": {"command": "./p.sh brief"},
       "acceptance": {"command": "./p.sh acceptance"},
       "gateProfiles": {"all": [{"command": "./p.sh diagnostics", "output": "diagnostics"},
         {"command": "./p.sh gate-report", "output": "gate-report", "input": "gate-request"}]}}""";

  @TempDir Path temporary;

  /** Every build tries one broken provider for every third rule, and none that takes seconds. */
  static List<BrokenProvider> sample() {
    Set<String> rules = new HashSet<>();
    return BrokenProvider.all().stream()
        .filter(provider -> !provider.slow() && rules.add(provider.rule()) && rules.size() % 3 == 1)
        .toList();
  }

  static List<BrokenProvider> theOthers() {
    List<BrokenProvider> others = new ArrayList<>(BrokenProvider.all());
    others.removeAll(sample());
    return others;
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("theOthers")
  void everyOtherBrokenProviderGetsItsFindingToo(BrokenProvider provider) throws IOException {
    aBrokenProviderGetsItsFinding(provider);
  }

  @ParameterizedTest
  @MethodSource("sample")
  void aBrokenProviderGetsItsFinding(BrokenProvider provider) throws IOException {
    ScratchRepository repository = new ScratchRepository(temporary).provider("take; sound");
    if (provider.arguments().contains("--cases")) {
      String record = "record --hook orient --to cases -- ./p.sh orient";
      repository.kitReading("{\"files\":[\"src\"]}", record.split(" ")).exits(0);
    }
    repository.provider(provider.script());
    repository.write(
        "phax.json",
        provider.hook().equals("scopes")
            ? "{\"scopes\": {\"command\": \"./p.sh scopes\"}}"
            : CONFIG);
    assertThat(
            Launch.of(List.of("sh", "-c", provider.setup()), repository.root()).run().succeeded())
        .isTrue();
    ProviderRule rule =
        Stream.of(ProviderRule.values())
            .filter(each -> each.id().equals(provider.rule()))
            .findFirst()
            .orElseThrow();
    List<String> options = new ArrayList<>(List.of("check", "--hook", provider.hook()));
    options.addAll(provider.arguments());
    options.addAll(List.of("--only", provider.cases(), "--json", "../last.json"));

    ScratchRepository.Ran ran;
    try (ServerSocket ownServer = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      repository.write(".git/port", String.valueOf(ownServer.getLocalPort()));
      ran = repository.kit(options.toArray(String[]::new));
    }

    assumeFalse(ran.out().contains("This machine cannot"), ran.out());
    ran.exits(rule.breach() == Status.FAILED ? 1 : 0);
    assertThat(repository.cases())
        .as(ran.out())
        .isNotEmpty()
        .allSatisfy(
            test -> {
              assertThat(test)
                  .containsEntry("status", Json.word(rule.breach()))
                  .containsEntry("rule", rule.id());
              assertThat(test.get("message") + test.get("diff")).contains(provider.message());
              assertThat(test.get("fix")).isNotBlank();
              assertThat(test.get("replay")).isNotBlank();
            });
  }

  @ParameterizedTest
  @EnumSource(Hook.class)
  void withoutAFaultTheSameProviderPassesStrictly(Hook hook) throws IOException {
    ScratchRepository repository =
        new ScratchRepository(temporary)
            .provider("take; lines='[1,1]' line=1 guide=docs/b.md related=README.md; sound");

    repository.check(hook.toString(), "--strict", "--generate", "4", "--seed", "1").exits(0);

    assertThat(repository.idsThat("skipped"))
        .allMatch(id -> id.contains("/sandbox/") || id.endsWith("/scope-provider"));
  }

  @Test
  void everyProviderRuleHasCasesAndABrokenProvider() {
    assertThat(RuleBook.all())
        .filteredOn(rule -> rule.id().startsWith("provider/"))
        .hasSameSizeAs(ProviderRule.values())
        .allSatisfy(
            rule -> {
              assertThat(rule.cases()).as(rule.id()).isNotEmpty();
              assertThat(rule.broken()).as(rule.id()).isNotEmpty();
            });
  }

  @Test
  void everyCheckIsTrippedUnderSomeHook() {
    List<Glob> tripped =
        BrokenProvider.all().stream().map(provider -> Glob.of(provider.cases())).toList();
    List<Case> cases = RuleBook.providerCases();
    Set<String> proven =
        cases.stream()
            .filter(test -> tripped.stream().anyMatch(test::matches))
            .map(BrokenProvidersTest::check)
            .collect(toSet());

    assertThat(cases).extracting(BrokenProvidersTest::check).isSubsetOf(proven);
  }

  @Test
  void noReleasedCaseIdIsGone() {
    List<String> released =
        Resources.text("/dev/phaxkit/conformance/provider-case-ids.txt").lines().toList();

    assertThat(RuleBook.providerCases()).extracting(Case::id).containsAll(released);
  }

  @Test
  void thePublicEnumListsTheHooksOfTheCatalogueInItsOrder() {
    assertThat(List.of(Hook.values()))
        .map(hook -> Subjects.protocol(hook).spec())
        .isEqualTo(Hooks.ALL);
    assertThat(List.of(Hook.values()))
        .map(Hook::toString)
        .isEqualTo(Hooks.ALL.stream().map(HookSpec::id).toList());
  }

  private static String check(Case test) {
    return test.id().substring(test.id().indexOf('/'));
  }
}
