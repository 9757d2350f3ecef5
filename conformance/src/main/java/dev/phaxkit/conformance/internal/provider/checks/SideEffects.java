package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.Scratch;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.Conditions;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Request;
import dev.phaxkit.conformance.internal.provider.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** One probe, made before any other call, that sees what a provider leaves behind. */
final class SideEffects {
  private static final String MARKER = "PHAX_CONFORMANCE_PROBE";

  private final JudgedCall first;
  private final List<String> tree;
  private final Optional<List<String>> processes;
  private List<String> home = List.of();
  private boolean answeredInEmptyHome;

  private SideEffects(Session session) {
    CheckedRepository repository = session.repository();
    boolean gateStep = session.subject().protocol().isGateStep();
    String token = UUID.randomUUID().toString();
    Request request = session.firstRequest();
    Snapshot before = Snapshot.of(repository.root());
    first =
        session.ask(request, new Conditions(List.of(), variables -> variables.put(MARKER, token)));
    // A gate step is a build tool as often as not, with a right to its caches.
    try (Scratch emptyHome = new Scratch()) {
      if (!gateStep) {
        JudgedCall reply =
            session.attempt(
                request,
                new Conditions(
                    List.of(), variables -> isolate(variables, emptyHome.path(), token)));
        answeredInEmptyHome = reply.isAccepted();
        home = Snapshot.of(emptyHome.path()).changesSince(Snapshot.EMPTY);
      }
      processes = MarkedProcesses.stop(MARKER + "=" + token);
    }
    List<String> changed = Snapshot.of(repository.root()).changesSince(before);
    tree =
        gateStep && !changed.isEmpty()
            ? changed.stream().filter(repository.listFiles()::contains).toList()
            : changed;
  }

  static List<Check> checks(Session session) {
    Lazy<SideEffects> probe = new Lazy<>(() -> new SideEffects(session));
    List<Check> checks = new ArrayList<>();
    checks.add(Check.of(ProviderRule.TIME_LIMIT, own -> probe.get().timeLimit()));
    checks.add(
        Check.of("side-effects/tree", ProviderRule.TREE_WRITE, own -> probe.get().treeWrites()));
    if (!session.subject().protocol().isGateStep()) {
      checks.add(
          Check.of("side-effects/home", ProviderRule.HOME_WRITE, own -> probe.get().homeWrites()));
    }
    checks.add(
        Check.of(
            "side-effects/processes",
            ProviderRule.LEFTOVER_PROCESS,
            own -> probe.get().leftovers()));
    return checks.stream().map(Check::alone).toList();
  }

  private static void isolate(Map<String, String> variables, Path home, String token) {
    variables.keySet().removeIf(name -> name.startsWith("XDG_") && name.endsWith("_HOME"));
    variables.put("HOME", home.toString());
    variables.put(MARKER, token);
  }

  // A timeout has already ended the probe, with its own verdict.
  private Verdict timeLimit() {
    return first.verdict().rule().equals(ProviderRule.HEADROOM.id())
        ? first.verdict()
        : Verdict.passed();
  }

  private Verdict treeWrites() {
    return first.about(
        ProviderRule.TREE_WRITE.unless("These changed in the working tree while it ran:", tree));
  }

  private Verdict homeWrites() {
    return home.isEmpty() && first.isAccepted() && !answeredInEmptyHome
        ? Verdict.skipped(
            "It does not answer with an empty HOME, so what it writes there cannot be seen.")
        : first.about(ProviderRule.HOME_WRITE.unless("It wrote these in HOME:", home));
  }

  private Verdict leftovers() {
    return processes
        .map(
            left ->
                first.about(
                    ProviderRule.LEFTOVER_PROCESS.unless(
                        "These were still running after it ended:", left)))
        .orElse(Verdict.skipped("This system has no /proc in which to find leftover processes."));
  }
}
