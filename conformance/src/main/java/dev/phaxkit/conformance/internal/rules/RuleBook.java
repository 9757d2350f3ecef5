package dev.phaxkit.conformance.internal.rules;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.canary.CanaryRule;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.host.fixture.BrokenHost;
import dev.phaxkit.conformance.internal.host.fixture.Fixture;
import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.conformance.internal.host.fixture.RuleFixtures;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.CommonChecks;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.generated.GeneratedCheck;
import dev.phaxkit.conformance.internal.provider.generated.Generation;
import dev.phaxkit.conformance.internal.provider.hooks.GateAgreement;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.recorded.RecordedChecks;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioRule;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rules for providers and for hosts, gathered from the checks and fixtures themselves. */
public final class RuleBook {
  private RuleBook() {}

  /** Return the rules that an id could belong to. A host case's id starts with its rule's. */
  public static Stream<Rule> around(String id) {
    String hostRule = id.replaceFirst("^([^/]*/[^/@]*).*", "$1");
    List<RuleFixtures> fixtures = FixtureFiles.packagedWith("\n  " + hostRule + ":\n");
    return fixtures.isEmpty()
        ? Stream.of(forProviders(), forScenarios(), forCanaries()).flatMap(rules -> rules)
        : forHosts(fixtures);
  }

  public static List<Rule> all() {
    return Stream.of(
            forProviders(), forScenarios(), forCanaries(), forHosts(FixtureFiles.packaged()))
        .flatMap(rules -> rules)
        .toList();
  }

  /** List a case for each check of each hook, with {@code NAME} standing for a recording's name. */
  public static List<Case> providerCases() {
    Path nowhere = Path.of("");
    CheckedRepository repository = new CheckedRepository(Workspace.at(nowhere, nowhere), null);
    List<Session> sessions = new ArrayList<>();
    for (Hook hook : Hook.values()) {
      HookSpec spec = Subjects.protocol(hook).spec();
      for (boolean getsRequest : List.of(true, false)) {
        Subject subject = new Subject(hook, spec, spec.id(), List.of(), true, getsRequest);
        sessions.add(Subjects.session(new Caller(subject, repository, null), Dialect.THIS_PHAX));
      }
    }
    List<Check> requested =
        List.of(
            CommonChecks.RELEASE,
            RecordedChecks.of("NAME", Path.of("NAME.json"), false),
            GeneratedCheck.of(Generation.NONE, 1));
    Map<String, Case> cases = new LinkedHashMap<>();
    for (Session session : sessions) {
      Stream.concat(
              CommonChecks.of(session, requested).stream(),
              GateAgreement.of(session, sessions).stream())
          .map(check -> check.on(session))
          .forEach(test -> cases.putIfAbsent(test.id(), test));
    }
    return List.copyOf(cases.values());
  }

  private static Stream<Rule> forProviders() {
    List<Case> cases = providerCases();
    List<BrokenProvider> broken = BrokenProvider.all();
    return Stream.of(ProviderRule.values())
        .map(
            rule -> {
              List<BrokenProvider> own =
                  broken.stream().filter(provider -> provider.rule().equals(rule.id())).toList();
              // Some rules judge every call. Their cases are those in which a broken provider trips
              // them.
              List<Glob> shownIn = own.stream().map(provider -> Glob.of(provider.cases())).toList();
              List<String> ids =
                  cases.stream()
                      .filter(
                          test ->
                              test.rule().equals(rule.id())
                                  || shownIn.stream().anyMatch(test::matches))
                      .map(Case::id)
                      .toList();
              return new Rule(
                  rule.id(),
                  rule.level(),
                  rule.breach(),
                  rule.statement(),
                  rule.fix(),
                  "",
                  ids,
                  own.stream().map(BrokenProvider::describe).toList());
            });
  }

  private static Stream<Rule> forScenarios() {

    return Stream.of(ScenarioRule.values())
        .map(
            rule ->
                new Rule(
                    rule.id(),
                    Level.EXTENDED,
                    rule.breach(),
                    rule.statement(),
                    rule.fix(),
                    "",
                    rule.listedCases(),
                    List.of()));
  }

  private static Stream<Rule> forCanaries() {
    return Stream.of(CanaryRule.values())
        .map(
            rule ->
                new Rule(
                    rule.id(),
                    Level.EXTENDED,
                    rule.breach(),
                    rule.statement(),
                    rule.fix(),
                    "",
                    List.of(rule.cases()),
                    List.of()));
  }

  private static Stream<Rule> forHosts(List<RuleFixtures> fixtures) {
    return fixtures.stream()
        .map(
            entry ->
                new Rule(
                    entry.rule().id(),
                    entry.rule().level(),
                    Status.FAILED,
                    entry.rule().statement(),
                    "",
                    entry.rule().exclusion(),
                    entry.cases().stream().map(Fixture::id).toList(),
                    entry.broken().map(BrokenHost::change).stream().toList()));
  }
}
