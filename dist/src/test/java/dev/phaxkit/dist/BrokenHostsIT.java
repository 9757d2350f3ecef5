package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.host.BrokenHosts;
import dev.phaxkit.conformance.internal.host.FixtureCases;
import dev.phaxkit.conformance.internal.host.HostOptions;
import dev.phaxkit.conformance.internal.host.fixture.BrokenHost;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Prove that a rule's own cases notice when a phax breaks it. */
class BrokenHostsIT {
  private static final List<String> PHAX = List.of(Checkout.BIN.resolve("phax").toString());

  // A wrapper that broke everything would be caught too, and would prove nothing.
  private static final Set<String> CONTROLS =
      Set.of("orient/output/rows", "lint/output/json-with-no-findings");

  @TempDir Path wrappers;

  private final ExecutorService pool = Executors.newFixedThreadPool(Suite.defaultJobs());
  private final ExecutorService waiting = Executors.newCachedThreadPool();

  @AfterEach
  void stopTheThreads() {
    pool.shutdown();
    waiting.shutdown();
  }

  @TestFactory
  List<DynamicTest> eachBrokenHostIsCaughtByTheCasesOfItsRule() {
    List<DynamicTest> tests = new ArrayList<>();
    BrokenHosts.byRule().forEach((rule, host) -> tests.add(start(rule, host)));
    return tests;
  }

  @Test
  void aWrapperThatChangesNothingPassesTheControls() {
    List<Case> cases = cases(new BrokenHost("Nothing.", "real \"$@\""), "sound");
    assertThat(controls(cases).map(test -> test.body().get()))
        .containsExactly(Verdict.passed(), Verdict.passed());
  }

  private DynamicTest start(String rule, BrokenHost host) {
    String name = rule + ": " + host.change();
    List<Case> all = cases(host, rule);
    List<Case> own = all.stream().filter(test -> test.rule().equals(rule)).toList();
    boolean waits = own.stream().allMatch(test -> test.lane() == Lane.WAITING);
    if (waits && !Boolean.getBoolean("phax.slow")) {
      return dynamicTest(name, () -> assumeTrue(false, "needs -Dphax.slow=true"));
    }
    Runnable proof =
        () -> {
          assertThat(own.stream().anyMatch(BrokenHostsIT::fails)).as("%s is caught", rule).isTrue();
          assertThat(controls(all).allMatch(BrokenHostsIT::fails))
              .as("%s breaks the controls too", rule)
              .isFalse();
        };
    Future<?> result = (waits ? waiting : pool).submit(proof);
    return dynamicTest(name, result::get);
  }

  private List<Case> cases(BrokenHost host, String name) {
    List<String> command = host.wrap(PHAX, wrappers.resolve(name + ".sh"));
    return FixtureCases.cases(
        new HostOptions(command, Checkout.ROOT, Level.EXTENDED, false, Dialect.THIS_PHAX, null));
  }

  private static Stream<Case> controls(List<Case> cases) {
    return cases.stream().filter(test -> CONTROLS.contains(test.id()));
  }

  private static boolean fails(Case test) {
    return test.body().get().isFinding();
  }
}
