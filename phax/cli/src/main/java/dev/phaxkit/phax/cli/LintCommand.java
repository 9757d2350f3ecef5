package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.plan.PlanReading;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.render.LintRenderer;
import dev.phaxkit.phax.lint.Lint;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax plans lint <plan> [--json]} */
final class LintCommand implements QueryCommand {
  @Override
  public String name() {
    return "plans lint";
  }

  @Override
  public String summary() {
    return "Check a plan against the files, the config and the providers.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax plans lint plan.md", "phax plans lint plan.md --json");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<plan>")
            .index("0")
            .arity("1")
            .required(true)
            .description("The plan's Markdown file.")
            .build());
    Arguments.flag(spec, QueryArguments.JSON, "Print the findings as JSON.");
  }

  @Override
  public Optional<QueryArguments> readPlain(List<String> words) {
    return QueryArguments.ofPlainPaths(words).filter(read -> read.paths().size() == 1);
  }

  @Override
  public QueryArguments readParsed(ParseResult arguments) {
    String plan = arguments.matchedPositionalValue(0, "");
    return new QueryArguments(List.of(plan), "", arguments.hasMatchedOption(QueryArguments.JSON));
  }

  @Override
  public ExitCode ask(QueryArguments arguments, Invocation session) {
    String name = arguments.paths().get(0);
    Config config = session.config();
    PlanReading reading =
        PlanReader.read(UserFiles.read(session.workspace().directory().resolve(name), name));
    List<LintFinding> findings = Lint.check(reading, config, session.workspace().root());
    session
        .terminal()
        .print(
            arguments.json()
                ? LintRenderer.json(name, findings)
                : LintRenderer.text(name, findings));
    return findings.stream().anyMatch(LintFinding::isError) ? ExitCode.FAILURE : ExitCode.OK;
  }
}
