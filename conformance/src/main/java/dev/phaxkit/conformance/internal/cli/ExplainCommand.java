package dev.phaxkit.conformance.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.rules.Rule;
import dev.phaxkit.conformance.internal.rules.RuleBook;
import dev.phaxkit.conformance.internal.rules.RuleRenderer;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Show a rule, or the rules behind a case.",
    footer = {"", "Example:", "  phax-conformance explain provider/stamp"})
final class ExplainCommand implements KitCommand {
  @Parameters(paramLabel = "ID", description = "A rule id or a case id.")
  String id = "";

  @Override
  public int run(Console console) {
    // Cases are listed without a release, a gate step's number or a recording's name, so drop
    // those.
    String listed =
        id.replaceFirst("@[0-9.]+$", "")
            .replaceFirst("^([a-z-]+)-\\d+/", "$1/")
            .replaceFirst("^scenario/[^/]+/", "scenario/NAME/")
            .replaceFirst("^canary/.+/[a-z]+$", "canary/MANIFEST/FAULT")
            .replaceFirst("/recorded/.*", "/recorded/NAME");
    List<Rule> rules =
        RuleBook.around(id)
            .filter(rule -> rule.id().equals(id) || rule.cases().contains(listed))
            .toList();
    if (rules.isEmpty()) {
      throw new CannotTestException(
          "there is no rule or case "
              + Text.quote(id)
              + "\nSee phax-conformance list, and list --cases.");
    }
    console.terminal().print(rules.stream().map(RuleRenderer::explain).collect(joining("\n")));
    return 0;
  }
}
