package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.OrientRenderer;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax orient <id>} and {@code phax orient --file <path>} */
final class OrientCommand implements QueryCommand {
  @Override
  public String name() {
    return "orient";
  }

  @Override
  public String summary() {
    return "List the rules and notes for some files, or print one of them.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax orient --file src/core/totals.ts", "phax orient no-io-in-core");
  }

  @Override
  public void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(String.class)
            .paramLabel("<id>")
            .index("0")
            .arity("0..1")
            .description("Print the body of this row.")
            .build());
    spec.addOption(
        Arguments.option(
                QueryArguments.FILE, "<path>", "List the rows for this file. May be repeated.")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .build());
    Arguments.flag(spec, QueryArguments.JSON, "Print the provider's answer as JSON.");
  }

  @Override
  public Optional<QueryArguments> readPlain(List<String> words) {
    return QueryArguments.ofPlainIdOrFiles(words);
  }

  @Override
  public QueryArguments readParsed(ParseResult arguments) {
    return new QueryArguments(
        arguments.matchedOptionValue(QueryArguments.FILE, List.of()),
        arguments.matchedPositionalValue(0, ""),
        arguments.hasMatchedOption(QueryArguments.JSON));
  }

  @Override
  public ExitCode ask(QueryArguments arguments, Invocation session) {
    String id = arguments.id();
    List<String> files = arguments.paths();
    if (id.isEmpty() == files.isEmpty()) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          "phax orient: give either an id or --file <path>" + (id.isEmpty() ? "" : ", not both"));
    }
    DeclaredProvider provider = session.provider(Hooks.ORIENT).orElse(null);
    if (provider == null) {
      session
          .terminal()
          .printError(
              "No orient provider is configured. Declare one as \"orient\" in phax.json.\n");
      return ExitCode.FAILURE;
    }
    boolean json = arguments.json();
    if (id.isEmpty()) {
      OrientRequest request =
          new OrientRequest.Index(TreePaths.resolve(session.workspace(), files, "phax orient"));
      List<OrientRow> rows = provider.ask(OrientFormat.INDEX_EXCHANGE, request).orFail();
      session
          .terminal()
          .print(json ? Json.pretty(OrientFormat.INDEX.write(rows)) : OrientRenderer.index(rows));
    } else {
      Optional<OrientNote> note =
          provider.ask(OrientFormat.EXPAND_EXCHANGE, new OrientRequest.Expand(id)).orFail();
      session
          .terminal()
          .print(
              json
                  ? Json.pretty(OrientFormat.EXPANSION.write(note))
                  : OrientRenderer.expansion(note));
    }
    return ExitCode.OK;
  }
}
