package dev.phaxkit.phax.cli;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.architecture.ArchitectureRenderer;
import dev.phaxkit.phax.config.Bound;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.phax.workspace.TreePaths;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax architecture [path]...} */
final class ArchitectureCommand implements Subcommand {
  @Override
  public String name() {
    return "architecture";
  }

  @Override
  public String summary() {
    return "Print how the repository is built, as its provider reports it.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax architecture", "phax architecture src/core docs/new-page.md");
  }

  @Override
  public void declare(CommandSpec spec) {
    Arguments.paths(spec, "Ask only about the parts that hold these. They need not exist yet.");
  }

  @Override
  public boolean isAllowedInPhaseWorktree() {
    return true;
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) {
    List<Bound> bounds = session.config().assignments();
    Optional<DeclaredProvider> provider = session.provider(Hooks.ARCHITECTURE);
    if (provider.isEmpty()) {
      session.terminal().print(ArchitectureRenderer.renderNoProvider(bounds));
      return ExitCode.FAILURE;
    }
    ArchitectureRequest request =
        new ArchitectureRequest(
            TreePaths.resolve(
                session.workspace(), Arguments.paths(arguments), "phax architecture"));
    ArchitectureReport report = provider.get().ask(ArchitectureFormat.EXCHANGE, request).orFail();
    session.terminal().print(ArchitectureRenderer.render(request, report, bounds));
    return ExitCode.OK;
  }
}
