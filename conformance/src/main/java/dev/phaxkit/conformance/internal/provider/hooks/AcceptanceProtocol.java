package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition.Asking;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.RequestChecks;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Asks about the repository's own tests, as if HEAD were both the base and the writing phase's
 * commit. A correct provider usually answers with findings, since no test has been added since
 * then.
 */
final class AcceptanceProtocol extends GateReportAnswers {
  /** The names that pytest, Jest, Vitest, Go, RSpec, JUnit and the like give to test files. */
  private static final Pattern TEST_FILE =
      Pattern.compile(
          "(?:^|/)(?:test[_-][^/]+|[^/]+[._-](?:test|spec)|[^/]+(?:Tests?|IT|Spec))\\.(\\w+)$");

  private static final Pattern NOT_CODE =
      Pattern.compile("json|ya?ml|toml|xml|md|txt|snap|csv|html|png");

  private static final int MOST_LANGUAGES = 3;

  private static final Sample AUTHORED = aboutTests("authored", Asking.PATHS);
  private static final Sample PASSED = aboutTests("passed", Asking.PHASE);

  @Override
  public Hook hook() {
    return Hook.ACCEPTANCE;
  }

  @Override
  public List<Sample> samples() {
    return List.of(AUTHORED, PASSED, Sample.MISSING, Sample.NON_ASCII);
  }

  /** Nothing is folded: the call that is repeated should be one that runs real tests. */
  @Override
  public List<Sample> foldedSamples() {
    return List.of();
  }

  /**
   * A position that asks about a whole phase stands for the passing phase, and any other for the
   * writing one.
   */
  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    List<String> files =
        position.files().isEmpty() ? testFiles(repository).get(0) : position.files();
    String head = repository.head();
    String writing = position.phase();
    AcceptanceRequest request =
        position.asking() == Asking.PHASE
            ? new AcceptanceRequest.Passed(
                PlanPosition.id(position.current() + 1), writing, head, head, files)
            : new AcceptanceRequest.Authored(writing, writing, head, files);
    boolean asOracle =
        spec()
            .era(dialect)
            .filter(era -> era.exchanges().contains(AcceptanceFormat.ORACLE_EXCHANGE))
            .isPresent();
    return (asOracle ? AcceptanceFormat.ORACLE_REQUEST : AcceptanceFormat.REQUEST).write(request);
  }

  @Override
  public List<Check> checks() {
    return List.of(
        RequestChecks.answersSome(
                ProviderRule.ANSWERS_BOTH_ENDS, "at the writing phase", List.of(AUTHORED))
            .named("answers-authored"),
        RequestChecks.answersSome(
                ProviderRule.ANSWERS_BOTH_ENDS, "at the passing phase", List.of(PASSED))
            .named("answers-passed"));
  }

  @Override
  public boolean mayRefuseOtherFiles() {
    return true;
  }

  @Override
  public Optional<String> excuseForRefusing(CheckedRepository repository) {
    if (!repository.hasCommit()) {
      return Optional.of(
          "It may refuse, since the repository has no commit for a request to name. Make one.");
    }
    return foundTests(repository).isEmpty()
        ? Optional.of(
            "It may refuse, since the kit found no test file to ask about. Add one, or give --plan a plan that names one.")
        : Optional.empty();
  }

  private static Sample aboutTests(String name, Asking asking) {
    return new Sample(
        name,
        Sample.Paths.REAL,
        repository ->
            testFiles(repository).stream()
                .map(files -> new PlanPosition(List.of(files), 0, asking))
                .toList());
  }

  private static List<List<String>> testFiles(CheckedRepository repository) {
    List<List<String>> found = foundTests(repository);
    return found.isEmpty() ? List.of(repository.someFiles().subList(0, 1)) : found;
  }

  /**
   * Return the plan's acceptance tests or, without any, one test file in each of the commonest
   * languages. A provider may refuse all but its own.
   */
  private static List<List<String>> foundTests(CheckedRepository repository) {

    List<String> planned = repository.acceptanceFiles();
    if (!planned.isEmpty()) {
      return List.of(planned);
    }
    Map<String, List<String>> byExtension = new TreeMap<>();
    for (String file : repository.files()) {
      Matcher test = TEST_FILE.matcher(file);
      if (test.find() && !NOT_CODE.matcher(test.group(1)).matches() && repository.isOnDisk(file)) {
        byExtension.computeIfAbsent(test.group(1), extension -> new ArrayList<>()).add(file);
      }
    }
    return byExtension.values().stream()
        .sorted(Comparator.comparing(files -> -files.size()))
        .limit(MOST_LANGUAGES)
        .map(files -> List.of(files.get(0)))
        .toList();
  }
}
