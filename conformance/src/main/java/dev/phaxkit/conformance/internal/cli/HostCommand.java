package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.host.HostOptions;
import dev.phaxkit.conformance.internal.suite.HostSuiteFactory;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description =
        "Test an implementation of phax: run it on the host cases, and compare what it does with their goldens.",
    footer = {
      "",
      "Examples:",
      "  phax-conformance host --quick -- phax",
      "  phax-conformance host --release 0.43.0 --level spec -- /opt/upstream/phax"
    })
final class HostCommand implements KitCommand {
  @Option(names = "--quick", description = "Skip the cases that wait out a whole time limit.")
  boolean quick;

  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      description =
          "Run the cases of this level and those before it: spec, compat or extended (the default).")
  Level level = Level.EXTENDED;

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "Run the fixtures in this folder instead of the packaged ones.")
  @Nullable Path cases;

  @Mixin SuiteOptions suite = new SuiteOptions();

  @Parameters(
      paramLabel = "PHAX",
      arity = "1..*",
      description = "The phax to test, with any leading arguments.")
  List<String> command = new ArrayList<>();

  @Override
  public int run(Console console) {
    HostOptions options =
        new HostOptions(
            command,
            console.directory(),
            level,
            quick,
            Dialect.THIS_PHAX,
            console.pathOrNull(cases));
    return suite.run(
        HostSuiteFactory.build(options, suite.releases, suite.policy(false, console), suite.jobs),
        console);
  }
}
