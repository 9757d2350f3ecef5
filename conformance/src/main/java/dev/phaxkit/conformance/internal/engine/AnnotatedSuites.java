package dev.phaxkit.conformance.internal.engine;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.HostConformance;
import dev.phaxkit.conformance.ProviderConformance;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.canary.CanarySuite;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.host.HostOptions;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.generated.Generation;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.scenarios.ScenarioOptions;
import dev.phaxkit.conformance.internal.report.ReportFormat;
import dev.phaxkit.conformance.internal.suite.CheckOptions;
import dev.phaxkit.conformance.internal.suite.HostSuiteFactory;
import dev.phaxkit.conformance.internal.suite.ProviderSuites;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.AnnotationSupport;

/** Build the suite that a class's annotation describes. */
final class AnnotatedSuites {
  private final Settings settings;
  private final Workspace workspace;

  private AnnotatedSuites(Settings settings) {
    this.settings = settings;
    this.workspace = Settings.workspaceAround(settings.directory());
  }

  static boolean isAnnotated(Class<?> type) {
    return AnnotationSupport.isAnnotated(type, ProviderConformance.class)
        || AnnotationSupport.isAnnotated(type, HostConformance.class);
  }

  static SuiteSelector of(Class<?> type, Settings settings) {
    Optional<ProviderConformance> provider =
        AnnotationSupport.findAnnotation(type, ProviderConformance.class);
    Optional<HostConformance> host = AnnotationSupport.findAnnotation(type, HostConformance.class);
    if (provider.isPresent() && host.isPresent()) {
      throw new CannotTestException("give @ProviderConformance and @HostConformance a class each");
    }
    AnnotatedSuites suites = new AnnotatedSuites(settings);
    return provider.isPresent()
        ? suites.reported(suites.build(provider.get()), provider.get().reports(), type)
        : suites.reported(suites.build(host.orElseThrow()), host.orElseThrow().reports(), type);
  }

  private Suite build(ProviderConformance check) {
    if (check.timeoutSeconds() < 0 || check.generate() < 0) {
      throw new CannotTestException("timeoutSeconds and generate cannot be negative");
    }
    CheckOptions options =
        new CheckOptions(
            check.timeoutSeconds() == 0 ? null : Duration.ofSeconds(check.timeoutSeconds()),
            path(check.plan()),
            path(check.cases()),
            settings.update(),
            new Generation(check.generate(), check.seed(), path(check.save())),
            settings.jobs(),
            check.quick(),
            new ScenarioOptions(path(check.scenarios()), check.rehearse()));
    Policy policy =
        new Policy(
            List.of(check.only()), List.of(check.skip()), check.strict(), path(check.baseline()));
    if (check.canaries()) {
      return new CanarySuite(workspace, policy, line -> {}).suite();
    }
    return ProviderSuites.build(
        workspace, subjects(check), options, releases(check.releases()), policy);
  }

  private List<Subject> subjects(ProviderConformance check) {
    boolean hasMain = check.main() != void.class;
    List<Hook> hooks = Stream.of(check.hook()).distinct().toList();
    if (!hasMain && check.command().isBlank()) {
      return Subjects.declared(
          workspace, hooks, ReleaseSpan.releasesOf(releases(check.releases())));
    }
    if (hooks.isEmpty() || (hasMain && !check.command().isBlank())) {
      throw new CannotTestException(
          "@ProviderConformance needs a hook, with a command or a main but not both");
    }
    return hooks.stream()
        .map(
            hook ->
                Subjects.given(
                    hook, hasMain ? childJvm(check.main(), hook) : words(check.command())))
        .toList();
  }

  // The locale and flags that a Java provider's launcher would give it.
  private static List<String> childJvm(Class<?> main, Hook hook) {
    return List.of(
        "env",
        "LC_ALL=C.UTF-8",
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator)),
        main.getName(),
        hook.toString());
  }

  private Suite build(HostConformance host) {
    if (host.command().isBlank()) {
      throw new CannotTestException("@HostConformance needs a command");
    }
    return HostSuiteFactory.build(
        new HostOptions(
            words(host.command()),
            workspace.root(),
            host.level(),
            host.quick(),
            Dialect.THIS_PHAX,
            path(host.cases())),
        releases(host.releases()),
        new Policy(List.of(host.only()), List.of(host.skip()), false, path(host.baseline())),
        settings.jobs());
  }

  private SuiteSelector reported(Suite suite, String reports, Class<?> type) {
    Path folder = path(reports);
    return new SuiteSelector(
        suite,
        result -> {},
        run -> {
          if (folder != null) {
            for (ReportFormat format : ReportFormat.values()) {
              format.write(run, folder.resolve(type.getName() + "." + format.suffix()));
            }
          }
        });
  }

  private @Nullable Path path(String attribute) {
    return attribute.isEmpty() ? null : workspace.root().resolve(attribute);
  }

  private static List<ReleaseSpan> releases(String[] releases) {
    return Stream.of(releases).map(ReleaseSpan::parse).toList();
  }

  private static List<String> words(String command) {
    return new Command(command).words();
  }
}
