package dev.phaxkit.conformance.internal.rules;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Write the rules for a terminal and for the docs. */
public final class RuleRenderer {
  private RuleRenderer() {}

  public static String list(List<Rule> rules) {
    return new Table(
            "",
            List.of("rule", "level", "cases", "statement"),
            rules.stream()
                .map(
                    rule ->
                        List.of(
                            rule.id(), Json.word(rule.level()), caseCount(rule), rule.statement()))
                .toList(),
            List.of())
        .text();
  }

  public static String explain(Rule rule) {
    return rule.id()
        + " ("
        + Json.word(rule.level())
        + ", "
        + breach(rule)
        + ")\n"
        + rule.statement().indent(4)
        + section("Fix", rule.fix().lines().toList())
        + section("Not tested", rule.exclusion().lines().toList())
        + section("Cases", rule.cases())
        + section(
            rule.isForProviders()
                ? "Broken providers that trip it"
                : "Broken host that its cases catch",
            rule.broken());
  }

  public static Table counts(List<Rule> rules) {
    List<List<String>> rows = new ArrayList<>();
    for (boolean providers : List.of(true, false)) {
      List<Rule> side = rules.stream().filter(rule -> rule.isForProviders() == providers).toList();
      rows.add(
          Stream.of(
                  providers ? "providers" : "hosts",
                  side.size(),
                  side.stream().filter(rule -> !rule.exclusion().isEmpty()).count(),
                  side.stream().flatMap(rule -> rule.cases().stream()).distinct().count(),
                  side.stream().mapToInt(rule -> rule.broken().size()).sum())
              .map(Object::toString)
              .toList());
    }
    return new Table(
        "",
        List.of("for", "rules", "excluded", "cases", "broken ones that prove them"),
        rows,
        List.of());
  }

  /** Write docs/rules.md. */
  public static String markdown(List<Rule> rules) {
    Table counts = counts(rules);
    return """
        # Rules

        `phax-conformance list --markdown` writes this page, and `phax-conformance explain ID` shows a rule's cases.
        A rule's level says where it comes from: the public documentation (`spec`), upstream's behaviour (`compat`) or this project (`extended`).

        ## Counts

        From `phax-conformance list --counts`. Provider cases are counted over all hooks, and a hook's recorded cases count as one.

        """
        + table(counts.heading(), counts.rows().stream())
        + "\n## For providers\n\n"
        + table(
            List.of("rule", "level", "breach", "statement"),
            rules.stream()
                .filter(Rule::isForProviders)
                .map(
                    rule ->
                        List.of(
                            Markdown.code(rule.id()),
                            Json.word(rule.level()),
                            breach(rule),
                            rule.statement())))
        + "\n## For hosts\n\n"
        + table(
            List.of("rule", "level", "cases", "statement"),
            rules.stream()
                .filter(rule -> !rule.isForProviders())
                .map(
                    rule ->
                        List.of(
                            Markdown.code(rule.id()),
                            Json.word(rule.level()),
                            caseCount(rule),
                            rule.statement()
                                + (rule.exclusion().isEmpty()
                                    ? ""
                                    : " Not tested: " + rule.exclusion()))));
  }

  private static String table(List<String> heading, Stream<List<String>> rows) {
    return new Table("", heading, rows.toList(), List.of()).markdown();
  }

  private static String section(String heading, List<String> lines) {
    return lines.isEmpty() ? "" : heading + "\n" + String.join("\n", lines).indent(4);
  }

  private static String caseCount(Rule rule) {
    return rule.exclusion().isEmpty() ? String.valueOf(rule.cases().size()) : "excluded";
  }

  private static String breach(Rule rule) {
    return rule.breach() == Status.FAILED ? "fails" : "warns";
  }
}
