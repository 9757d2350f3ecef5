package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a provider under the limits of an agent's sandbox, where this machine can impose them. */
final class SessionLimits {
  static final List<Check> CHECKS =
      List.of(
          check(ProviderRule.NO_NETWORK, session -> noNetwork()),
          check(
              ProviderRule.READ_ONLY,
              session ->
                  session.protocol().spec().freedom() == HookSpec.Freedom.SANDBOXED
                      ? nothingWritable()
                      : treeAndHomeReadOnly()));

  /**
   * A limit, and ways to impose it.
   *
   * @param wrappers commands that run the rest of their arguments under the limit
   * @param proof a shell test that succeeds only under the limit. $1 is the kit's network
   *     namespace.
   */
  private record Limit(String description, List<List<String>> wrappers, String proof) {}

  private SessionLimits() {}

  private static Limit noNetwork() {
    return new Limit(
        "with no network",
        List.of(
            List.of("unshare", "-rn"), List.of("bwrap", "--dev-bind", "/", "/", "--unshare-net")),
        "[ \"$(readlink /proc/self/ns/net)\" != \"$1\" ]");
  }

  private static Limit nothingWritable() {
    String remount =
        "while read -r _ point _; do mount -o remount,bind,ro \"$(printf %b \"$point\")\" 2>/dev/null;"
            + " done </proc/self/mounts; exec \"$@\"";
    return new Limit(
        "with nothing writable",
        List.of(
            List.of("bwrap", "--ro-bind", "/", "/", "--dev", "/dev"),
            List.of("unshare", "-rm", "sh", "-c", remount, "sh")),
        "[ ! -w . ] && [ ! -w \"$HOME\" ] && [ ! -w \"${TMPDIR:-/tmp}\" ]");
  }

  /** A hook that no sandboxed planner calls may still use temporary files. */
  private static Limit treeAndHomeReadOnly() {
    String remount =
        "for d in \"$HOME\" \"$PWD\"; do mount --rbind \"$d\" \"$d\" && mount -o remount,bind,ro \"$d\"; done;"
            + " cd \"$PWD\" && exec \"$@\"";
    String bind =
        "exec bwrap --dev-bind / / --ro-bind \"$HOME\" \"$HOME\" --ro-bind \"$PWD\" \"$PWD\" \"$@\"";
    return new Limit(
        "when the working tree and HOME are read-only",
        List.of(
            List.of("unshare", "-rm", "sh", "-c", remount, "sh"), List.of("sh", "-c", bind, "sh")),
        "[ ! -w . ] && [ ! -w \"$HOME\" ]");
  }

  private static Check check(ProviderRule rule, Function<Session, Limit> limit) {
    return Check.of(
        "sandbox/" + Json.word(rule), rule, session -> run(rule, limit.apply(session), session));
  }

  private static Verdict run(ProviderRule rule, Limit limit, Session session) {
    JudgedCall free = session.ordinary();
    JudgedCall confined =
        session.attempt(
            free.request(),
            new Conditions(workingWrapper(limit, session.repository().root()), variables -> {}));
    if (!confined.isAccepted()) {
      return confined.about(
          rule.broken("It does not answer " + limit.description() + ".\n" + confined.summary()));
    }
    if (free.hasSameAnswerAs(confined)) {
      return Verdict.passed();
    }
    return free.hasSameAnswerAs(session.attempt(free.request(), Conditions.USUAL))
        ? confined.about(
            rule.broken("Its answer differs " + limit.description() + ".")
                .withDiff(free.diff(confined)))
        : Variations.unstable();
  }

  // A wrapper counts only once a shell inside it has shown that the limit holds.
  private static List<String> workingWrapper(Limit limit, Path root) {
    String cannot = "This machine cannot run a provider " + limit.description();
    String ownNetwork;
    try {
      ownNetwork = Files.readSymbolicLink(Path.of("/proc/self/ns/net")).toString();
    } catch (IOException e) {
      throw Halt.skip(cannot + ": it has no Linux namespaces.");
    }
    List<String> reasons = new ArrayList<>();
    for (List<String> wrapper : limit.wrappers()) {
      List<String> trial =
          Stream.concat(wrapper.stream(), Stream.of("sh", "-c", limit.proof(), "sh", ownNetwork))
              .toList();
      Outcome outcome = Launch.of(trial, root).limit(Duration.ofSeconds(20)).run();
      if (outcome.succeeded()) {
        return wrapper;
      }
      reasons.add(Failures.ofProcess(wrapper.get(0), wrapper.get(0), outcome).orElseThrow());
    }
    throw Halt.skip(cannot + ":\n" + String.join("\n", reasons));
  }
}
