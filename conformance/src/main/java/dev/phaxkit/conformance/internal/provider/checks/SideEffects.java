package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.Scratch;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.call.Traces;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks that the provider leaves no file and no process behind. */
final class SideEffects {
  static final Check TREE =
      Check.of("side-effects/tree", ProviderRule.TREE_WRITE, SideEffects::tree);

  static final Check HOME =
      Check.of("side-effects/home", ProviderRule.HOME_WRITE, SideEffects::home);

  static final Check PROCESSES =
      Check.of("side-effects/processes", ProviderRule.LEFTOVER_PROCESS, SideEffects::processes);

  private SideEffects() {}

  private static Verdict tree(Session session) {
    session.makeEveryCall();
    List<Traces.Write> writes = session.caller().traces().writes();
    if (writes.isEmpty()) {
      return Verdict.passed();
    }
    Request first = writes.get(0).requests().get(0);
    return ProviderRule.TREE_WRITE
        .unless(
            "These changed in the working tree while it ran:",
            writes.stream().flatMap(write -> write.changes().stream()).toList())
        .withExchange(first.text(), "")
        .withReplay(session.caller().replayLine(first));
  }

  private static Verdict home(Session session) {
    JudgedCall ordinary = session.ordinary();
    try (Scratch home = new Scratch()) {
      JudgedCall call =
          session.attempt(
              ordinary.request(),
              new Conditions(
                  List.of(),
                  variables -> {
                    variables
                        .keySet()
                        .removeIf(name -> name.startsWith("XDG_") && name.endsWith("_HOME"));
                    variables.put("HOME", home.path().toString());
                  }));
      List<Path> written = filesIn(home.path());
      return written.isEmpty() && !call.isAccepted()
          ? Verdict.skipped(
              "It does not answer with an empty HOME, so what it writes there cannot be seen.")
          : ordinary.about(ProviderRule.HOME_WRITE.unless("It wrote these in HOME:", written));
    }
  }

  private static Verdict processes(Session session) {
    List<String> leftovers;
    try {
      session.makeEveryCall();
    } finally {
      leftovers = session.caller().traces().stopLeftovers();
    }
    return session
        .ask(session.requests().first())
        .about(
            ProviderRule.LEFTOVER_PROCESS.unless(
                "These were still running after it ended:", leftovers));
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> files =
        Files.find(folder, Integer.MAX_VALUE, (path, found) -> !found.isDirectory())) {
      return files.map(folder::relativize).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
