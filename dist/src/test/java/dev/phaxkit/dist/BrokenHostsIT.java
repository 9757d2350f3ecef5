package dev.phaxkit.dist;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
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
import dev.phaxkit.conformance.internal.host.fixture.Fixture;
import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prove that a rule's own cases notice when a phax breaks it. A quick build tries a sample of the
 * broken hosts, and {@code -Dphax.slow=true} tries them all.
 */
class BrokenHostsIT {
  private static final List<String> PHAX = List.of(Checkout.BIN.resolve("phax").toString());

  /**
   * The rules that a quick build tries. They edit an output, a request, an answer, a file and a
   * prompt.
   */
  private static final Set<String> SAMPLE =
      Set.of(
          "architecture/no-parts",
          "orient/index",
          "orient/expand",
          "bounds/glob-matching",
          "authoring/provider");

  /** Prints a stack trace and exits 1 wherever the real phax would have refused or stopped. */
  private static final BrokenHost CRASHING =
      new BrokenHost(
          "It crashes in place of each refusal.",
          """
          real "$@" >"$SCRATCH/out" 2>"$SCRATCH/err" && { cat "$SCRATCH/out"; cat "$SCRATCH/err" >&2; exit; }
          printf 'Exception in thread "main" java.lang.IllegalStateException\\n\\tat a.B.c(B.java:1)\\n' >&2
          exit 1
          """);

  // A wrapper that broke everything would be caught too, so each must still pass one of these.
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
    assertThat(BrokenHosts.byRule()).containsKeys(SAMPLE.toArray(String[]::new));
    return startEach(SAMPLE::contains);
  }

  @Tag("slow")
  @TestFactory
  List<DynamicTest> soIsEachOfTheOthers() {
    return startEach(rule -> !SAMPLE.contains(rule));
  }

  private List<DynamicTest> startEach(Predicate<String> wanted) {
    return BrokenHosts.byRule().entrySet().stream()
        .filter(broken -> wanted.test(broken.getKey()))
        .map(broken -> start(broken.getKey(), broken.getValue()))
        .toList();
  }

  // StubHostsTest asks the same of every case's goldens, in each build and with no process.
  @Tag("slow")
  @Test
  void noCaseThatExpectsAFailurePassesWhenPhaxCrashesInstead() {
    Set<String> expectFailure =
        FixtureFiles.packaged().stream()
            .flatMap(rule -> rule.cases().stream())
            .filter(fixture -> fixture.expectsFailure() && !fixture.waits())
            .map(Fixture::id)
            // These signal the wrapper, which does not pass the signal on to phax.
            .filter(id -> !id.matches("(process/stopping|resume/after-[a-z-]+)/.*"))
            // Here the refusal comes from the agent's phax, which is not the wrapper.
            .filter(id -> !id.equals("guard/refusal-line/from-a-real-phase"))
            .collect(toSet());
    assertThat(expectFailure).hasSizeGreaterThan(1);
    assertThat(
            cases(CRASHING, "crashing").parallelStream()
                .filter(test -> expectFailure.contains(test.id()) && !fails(test))
                .map(Case::id))
        .isEmpty();
  }

  @Test
  void theCasesForUpstreamsExitCodePassOnceAWrapperGivesThatCode() {
    assertThat(
            cases(new BrokenHost("It exits 64 for 2.", "exit_as 2 64 \"$@\""), "upstream").stream()
                .filter(test -> test.rule().equals("cli/upstream-usage"))
                .map(test -> test.body().get()))
        .containsExactly(Verdict.passed(), Verdict.passed());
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
    return FixtureCases.all(
        new HostOptions(command, Checkout.ROOT, Level.EXTENDED, false, Dialect.THIS_PHAX, null));
  }

  private static Stream<Case> controls(List<Case> cases) {
    return cases.stream().filter(test -> CONTROLS.contains(test.id()));
  }

  private static boolean fails(Case test) {
    return test.body().get().isFinding();
  }
}
