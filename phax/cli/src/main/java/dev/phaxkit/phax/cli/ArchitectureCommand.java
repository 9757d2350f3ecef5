package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.config.Bound;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.ArchitectureRenderer;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax architecture [--json] [path]...} */
final class ArchitectureCommand implements QueryCommand {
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
    Arguments.flag(spec, QueryArguments.JSON, "Print the report and the bounds as JSON.");
  }

  @Override
  public Optional<QueryArguments> readPlain(List<String> words) {
    return QueryArguments.ofPlainPaths(words);
  }

  @Override
  public QueryArguments readParsed(ParseResult arguments) {
    return QueryArguments.ofParsedPaths(arguments);
  }

  @Override
  public ExitCode ask(QueryArguments arguments, Invocation session) {
    List<Bound> bounds = session.config().assignments();
    Optional<DeclaredProvider> provider = session.provider(Hooks.ARCHITECTURE);
    if (provider.isEmpty()) {
      session
          .terminal()
          .print(
              arguments.json()
                  ? ArchitectureJson.renderNoProvider(bounds)
                  : ArchitectureRenderer.renderNoProvider(bounds));
      return ExitCode.FAILURE;
    }
    ArchitectureRequest request =
        new ArchitectureRequest(
            TreePaths.resolve(session.workspace(), arguments.paths(), "phax architecture"));
    ArchitectureReport report = provider.get().ask(ArchitectureFormat.EXCHANGE, request).orFail();
    session
        .terminal()
        .print(
            arguments.json()
                ? ArchitectureJson.render(request, report, bounds)
                : ArchitectureRenderer.render(request, report, bounds));
    return ExitCode.OK;
  }
}
