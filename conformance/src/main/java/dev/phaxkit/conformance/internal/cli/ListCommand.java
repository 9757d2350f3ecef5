package dev.phaxkit.conformance.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.rules.Rule;
import dev.phaxkit.conformance.internal.rules.RuleBook;
import dev.phaxkit.conformance.internal.rules.RuleRenderer;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

@CommandLine.Command(description = "List the rules, with their levels and how many cases each has.")
final class ListCommand implements KitCommand {
  @CommandLine.ArgGroup Form form = new Form();

  static final class Form {
    @Option(names = "--cases", description = "List the case ids instead.")
    boolean cases;

    @Option(
        names = "--counts",
        description = "Count the rules, cases, broken providers and broken hosts.")
    boolean counts;

    @Option(names = "--markdown", description = "Write the rules as a Markdown page.")
    boolean markdown;
  }

  @Override
  public int run(Console console) {
    console.terminal().print(render(RuleBook.all()));
    return 0;
  }

  private String render(List<Rule> rules) {
    if (form.cases) {
      return rules.stream()
          .flatMap(rule -> rule.cases().stream())
          .distinct()
          .sorted()
          .collect(joining("\n", "", "\n"));
    }
    if (form.counts) {
      return RuleRenderer.counts(rules).text();
    }
    return form.markdown ? RuleRenderer.markdown(rules) : RuleRenderer.list(rules);
  }
}
