package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

final class DiagnosticsProtocol extends GateStepProtocol {
  DiagnosticsProtocol() {
    super(PhaxOutput::diagnostics);
  }

  @Override
  public Hook hook() {
    return Hook.DIAGNOSTICS;
  }

  @Override
  public List<Check> checks() {
    return List.of(
        Locations.RELATIVE,
        Check.of(ProviderRule.LOCATION_EXISTS, DiagnosticsProtocol::locationsExist),
        Check.of(ProviderRule.SCOPE_PROVIDER, DiagnosticsProtocol::scopeProvider));
  }

  @Override
  public Verdict judgeFailingExit(Object answer, int exitCode) {
    return answer instanceof Map<?, ?> document && List.of().equals(document.get("diagnostics"))
        ? ProviderRule.EMPTY_EXITS_ZERO.broken(
            "It reported nothing and exited with code "
                + exitCode
                + ", so upstream phax fails the step.")
        : Verdict.passed();
  }

  private static Verdict locationsExist(Session session) {
    return session.judgeEach(
        session.samples(),
        reply -> {
          List<Diagnostic> findings = reply.as(DiagnosticsFormat.DOCUMENT);
          return ProviderRule.LOCATION_EXISTS.unless(
              "These invariant findings name a file that does not exist:",
              IntStream.range(0, findings.size())
                  .filter(
                      i ->
                          findings.get(i) instanceof Diagnostic.Invariant
                              && !session.repository().has(findings.get(i).location().file()))
                  .mapToObj(
                      i ->
                          new Problem(
                              "diagnostics[" + i + "].location.file",
                              findings.get(i).location().file()))
                  .toList());
        });
  }

  private static Verdict scopeProvider(Session session) {
    boolean declared = !session.repository().workspace().providers(Hooks.SCOPES).isEmpty();
    return session.judgeEach(
        session.samples(),
        reply ->
            ProviderRule.SCOPE_PROVIDER.unless(
                "No scope provider is declared, and it reports these completions:",
                reply.as(DiagnosticsFormat.DOCUMENT).stream()
                    .filter(finding -> !declared && finding instanceof Diagnostic.Completion)
                    .map(Diagnostic::rule)
                    .toList()));
  }
}
