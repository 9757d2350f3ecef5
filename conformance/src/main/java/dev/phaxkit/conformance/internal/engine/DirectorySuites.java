package dev.phaxkit.conformance.internal.engine;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.host.HostOptions;
import dev.phaxkit.conformance.internal.provider.generated.Generation;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioOptions;
import dev.phaxkit.conformance.internal.suite.CheckOptions;
import dev.phaxkit.conformance.internal.suite.HostSuiteFactory;
import dev.phaxkit.conformance.internal.suite.ProviderSuites;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decide what a selected directory means. */
final class DirectorySuites {
  private DirectorySuites() {}

  /**
   * With a host set, it holds host fixtures. Otherwise it is a repository whose providers are
   * checked, or a folder of recorded cases. Any other directory is another engine's.
   */
  static Optional<Supplier<SuiteSelector>> of(Path directory, Settings settings) {
    Optional<String> host = settings.host();
    if (host.isPresent()) {
      return Optional.of(() -> silent(hostFixtures(directory, host.get(), settings)));
    }
    if (Files.exists(directory.resolve(ConfigFiles.PROJECT))) {
      return Optional.of(() -> silent(providers(directory, null, Policy.DEFAULT, settings)));
    }
    if (CaseFolder.isOne(directory)) {
      Policy recordedOnly = new Policy(List.of("*/recorded/**"), List.of(), false, null);
      return Optional.of(() -> silent(providers(directory, directory, recordedOnly, settings)));
    }
    return Optional.empty();
  }

  private static Suite hostFixtures(Path fixtures, String host, Settings settings) {
    Path root = Settings.workspaceAround(settings.directory()).root();
    HostOptions options =
        new HostOptions(
            new Command(host).words(), root, Level.EXTENDED, false, Dialect.THIS_PHAX, fixtures);
    return HostSuiteFactory.build(options, List.of(), Policy.DEFAULT, settings.jobs());
  }

  private static Suite providers(
      Path directory, @Nullable Path cases, Policy policy, Settings settings) {
    Workspace workspace = Settings.workspaceAround(directory);
    CheckOptions options =
        new CheckOptions(
            null,
            null,
            cases,
            settings.update(),
            Generation.NONE,
            settings.jobs(),
            false,
            ScenarioOptions.DEFAULT);
    return ProviderSuites.build(
        workspace, Subjects.declared(workspace, List.of(), List.of()), options, List.of(), policy);
  }

  private static SuiteSelector silent(Suite suite) {
    return new SuiteSelector(suite, result -> {}, run -> {});
  }
}
