package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.BriefRenderer;
import dev.phaxkit.core.tree.PhaseContext;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax brief [--json] [path]...} */
final class BriefCommand implements QueryCommand {
  @Override
  public String name() {
    return "brief";
  }

  @Override
  public String summary() {
    return "Print the rules over some files, and where they are broken today.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax brief src/core/totals.ts", "phax brief");
  }

  @Override
  public void declare(CommandSpec spec) {
    Arguments.paths(spec, "Ask about these. Inside a phase, none means the phase's own files.");
    Arguments.flag(spec, QueryArguments.JSON, "Print the paths and the provider's answer as JSON.");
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
    DeclaredProvider provider = session.provider(Hooks.BRIEF).orElse(null);
    if (provider == null) {
      session
          .terminal()
          .printError("No brief provider is configured. Declare one as \"brief\" in phax.json.\n");
      return ExitCode.FAILURE;
    }
    List<String> files = TreePaths.resolve(session.workspace(), arguments.paths(), "phax brief");
    Optional<GateRequest> phase = PhaseContext.read(session.workspace().root());
    if (phase.isEmpty() && files.isEmpty()) {
      throw new PhaxException(
          ExitCode.FAILURE, "phax brief: outside a phase, give at least one path");
    }
    BriefRequest request = new BriefRequest(phase.orElse(null), files);
    BriefReport report = provider.ask(BriefFormat.EXCHANGE, request).orFail();
    session
        .terminal()
        .print(
            arguments.json()
                ? BriefRenderer.json(request, report)
                : BriefRenderer.render(request, report));
    return ExitCode.OK;
  }
}
