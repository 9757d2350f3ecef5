package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Check that the architecture report puts a scenario's files in the parts that it names. */
final class PartsCase {
  private PartsCase() {}

  static boolean isFor(Trial trial) {
    return trial.session().subject().hook() == Hook.ARCHITECTURE;
  }

  static Verdict verdict(Trial trial, Map<String, String> parts, Rehearsal rehearsal) {
    Stage stage = trial.stage();
    Request request = trial.session().requests().at(PlanPosition.of(List.copyOf(parts.keySet())));
    SeenAnswer answer = stage.withChange(() -> trial.call(request));
    if (!answer.isAnswered()) {
      return GateCases.unanswered(answer, ScenarioRule.PARTS, rehearsal);
    }
    List<String> problems = problems(answer, parts);
    if (problems.isEmpty()) {
      return Verdict.passed();
    }
    SeenAnswer staged =
        stage.withChange(
            () -> stage.tree().withStaged(stage.changedFiles(), () -> trial.probe(request)));
    String cause =
        staged.isAnswered() && problems(staged, parts).isEmpty()
            ? " It lists the part after git add, so it sees only tracked files."
            : "";
    return answer.about(
        ScenarioRule.PARTS.unless(problems.stream().map(each -> each + cause).toList()));
  }

  private static List<String> problems(SeenAnswer answer, Map<String, String> expected) {
    List<Part> parts = answer.call().as(ArchitectureFormat.REPORT).parts();
    List<String> problems = new ArrayList<>();
    expected.forEach(
        (path, id) -> {
          Optional<Part> part = parts.stream().filter(each -> each.id().equals(id)).findFirst();
          if (part.isEmpty()) {
            problems.add("The report lacks the part " + id + ", which " + path + " belongs to.");
          } else if (part.get().globs().stream().noneMatch(glob -> Glob.of(glob).matches(path))) {
            problems.add("No glob of the part " + id + " matches " + path + ".");
          }
        });
    return problems;
  }
}
