package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.canary.CanarySuite;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.generated.Generation;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioOptions;
import dev.phaxkit.conformance.internal.suite.CheckOptions;
import dev.phaxkit.conformance.internal.suite.ProviderSuites;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import java.nio.file.Path;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Check the configured providers, or one command, in the current tree.",
    footer = {
      "",
      "Examples:",
      "  phax-conformance check --strict",
      "  phax-conformance check --rehearse",
      "  phax-conformance check --canaries",
      "  phax-conformance check --hook architecture -- node tools/architecture.mjs",
      "  phax-conformance check --generate 200 --save cases",
      "  phax-conformance check --cases cases --update"
    })
final class CheckCommand implements KitCommand {
  @Mixin SubjectOptions subjects = new SubjectOptions();

  @Option(names = "--strict", description = "Make warnings fail.")
  boolean strict;

  @Option(
      names = "--quick",
      description =
          "Call each provider only twice. This checks less, and the run says that it is partial.")
  boolean quick;

  @Option(
      names = "--rehearse",
      description =
          "Also call the providers in a fresh worktree, after commands.setup, as a run does. With scenarios this is always done.")
  boolean rehearse;

  @Option(
      names = "--canaries",
      description =
          "Instead, prove that the gate can fail: in a fresh worktree, plant faults in each project and run the gate on each.")
  boolean canaries;

  @Option(
      names = "--scenarios",
      paramLabel = "DIR",
      description =
          "Run the scenarios in this folder. By default, those in phax-scenarios at the root.")
  @Nullable Path scenarios;

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "Also replay the recorded cases in this folder.")
  @Nullable Path cases;

  @Option(
      names = "--update",
      description = "Rewrite the goldens of --cases, and show what changed.")
  boolean update;

  @Option(
      names = "--generate",
      paramLabel = "N",
      description = "Also send N awkward requests to each hook, and shrink one that fails.")
  int generate;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The seed of --generate. By default a new one, which is printed.")
  @Nullable Long seed;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Save a shrunk request in this folder, as a case.")
  @Nullable Path save;

  @Mixin SuiteOptions suite = new SuiteOptions();

  @Override
  public int run(Console console) {
    if (update && cases == null) {
      throw new CannotTestException("--update needs --cases DIR");
    }
    if (generate < 0 || (generate == 0 && (seed != null || save != null))) {
      throw new CannotTestException(
          "give --generate a count above zero; --seed and --save need it");
    }
    Workspace workspace = console.workspace();
    boolean asksForProviders =
        scenarios != null
            || cases != null
            || generate > 0
            || !subjects.hooks.isEmpty()
            || !subjects.command.isEmpty();
    if (canaries) {
      if (asksForProviders
          || quick
          || rehearse
          || subjects.plan != null
          || subjects.timeout != null
          || !suite.releases.isEmpty()) {
        throw new CannotTestException(
            "--canaries checks the gate and no provider, so it takes only --strict, --only, --skip, --baseline and the reports");
      }
      return runCanaries(workspace, console);
    }
    if (rehearse
        && !asksForProviders
        && Subjects.inConfig(workspace).isEmpty()
        && !ConfigFiles.load(workspace).gateSteps().isEmpty()) {
      CheckedRepository repository =
          new CheckedRepository(workspace, console.pathOrNull(subjects.plan));
      return suite.run(
          ProviderSuites.ofPlainGate(repository, suite.policy(strict, console)), console);
    }
    Generation generation =
        new Generation(
            generate,
            seed == null ? new Random().nextInt(1_000_000) : seed,
            console.pathOrNull(save));
    CheckOptions options =
        new CheckOptions(
            subjects.timeout,
            console.pathOrNull(subjects.plan),
            console.pathOrNull(cases),
            update,
            generation,
            suite.jobs,
            quick,
            new ScenarioOptions(console.pathOrNull(scenarios), rehearse));
    return suite.run(
        ProviderSuites.build(
            workspace,
            subjects.subjects(workspace, ReleaseSpan.releasesOf(suite.releases), console),
            options,
            suite.releases,
            suite.policy(strict, console)),
        console);
  }

  private int runCanaries(Workspace workspace, Console console) {
    // On a terminal, each line takes the place of the one that counts the cases.
    String erase = console.interactive() ? "\r\033[K" : "";
    CanarySuite canarySuite =
        new CanarySuite(
            workspace,
            suite.policy(strict, console),
            line -> console.terminal().printError(erase + line + "\n"));
    int exitCode = suite.run(canarySuite.suite(), console);
    console.terminal().print("\n" + canarySuite.table().text());
    return exitCode;
  }
}
