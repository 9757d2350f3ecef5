package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.Conditions;
import dev.phaxkit.conformance.internal.provider.Halt;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Run a provider under the limits of a planning session, where this machine can impose them. */
final class SessionLimits {
  private static final String REMOUNT =
      "while read -r _ point _; do mount -o remount,bind,ro \"$(printf %b \"$point\")\" 2>/dev/null;"
          + " done </proc/self/mounts; exec \"$@\"";

  static final List<Check> CHECKS =
      List.of(
          new SessionLimits(
                  ProviderRule.NO_NETWORK,
                  "with no network",
                  List.of(
                      List.of("unshare", "-rn"),
                      List.of("bwrap", "--dev-bind", "/", "/", "--unshare-net")),
                  "[ \"$(readlink /proc/self/ns/net)\" != \"$1\" ]")
              .check(),
          new SessionLimits(
                  ProviderRule.READ_ONLY,
                  "with nothing writable",
                  List.of(
                      List.of("bwrap", "--ro-bind", "/", "/", "--dev", "/dev"),
                      List.of("unshare", "-rm", "sh", "-c", REMOUNT, "sh")),
                  "[ ! -w . ] && [ ! -w \"$HOME\" ] && [ ! -w \"${TMPDIR:-/tmp}\" ]")
              .check());

  private final ProviderRule rule;
  private final String limit;
  private final List<List<String>> wrappers;
  private final String proof;

  private SessionLimits(
      ProviderRule rule, String limit, List<List<String>> wrappers, String proof) {
    this.rule = rule;
    this.limit = limit;
    this.wrappers = wrappers;
    this.proof = proof;
  }

  private Check check() {
    return Check.of("sandbox/" + Json.word(rule), rule, this::run);
  }

  private Verdict run(Session session) {
    JudgedCall free = session.ordinary();
    JudgedCall confined =
        session.attempt(
            free.request(),
            new Conditions(workingWrapper(session.repository().root()), variables -> {}));
    if (!confined.isAccepted()) {
      return confined.about(
          rule.broken("It does not answer " + limit + ".\n" + confined.summary()));
    }
    if (Objects.equals(free.answer(), confined.answer())) {
      return Verdict.passed();
    }
    return Objects.equals(free.answer(), session.askAfresh(free.request()).answer())
        ? confined.about(
            rule.broken("Its answer differs " + limit + ".").withDiff(free.diff(confined)))
        : Verdict.skipped(
            "Its answer changes from call to call, so there is nothing to compare with.");
  }

  // A wrapper counts only once a shell inside it has shown that the limit holds.
  private List<String> workingWrapper(Path root) {
    List<String> reasons = new ArrayList<>();
    for (List<String> wrapper : wrappers) {
      List<String> trial =
          Stream.concat(wrapper.stream(), Stream.of("sh", "-c", proof, "sh", ownNetwork()))
              .toList();
      Outcome outcome = Launch.of(trial, root).limit(Duration.ofSeconds(20)).run();
      if (outcome.succeeded()) {
        return wrapper;
      }
      reasons.add(PhaxOutput.processFailure(wrapper.get(0), wrapper.get(0), outcome).orElseThrow());
    }
    throw Halt.skip(
        "This machine cannot run a provider " + limit + ":\n" + String.join("\n", reasons));
  }

  private String ownNetwork() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/ns/net")).toString();
    } catch (IOException e) {
      throw Halt.skip(
          "This machine cannot run a provider " + limit + ": it has no Linux namespaces.");
    }
  }
}
