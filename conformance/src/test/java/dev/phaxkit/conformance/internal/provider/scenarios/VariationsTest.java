package dev.phaxkit.conformance.internal.provider.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A gate step around a small linter, with one scenario of one line, and one slip at a time. */
class VariationsTest {
  private static final String CASES = "scenario/variations/** */file-name */tool-*";

  private static final String LINTER =
      """
      #!/bin/sh
      for file; do
        [ -f "$file" ] || echo "$file:1:unreadable"
        grep -Hn TODO "$file" | sed 's/:TODO.*/:no-todo/'
      done
      """;

  private static final String STEP =
      """
      request=$(cat); outside=$(git rev-parse --git-common-dir)/../..
      echo call >>"$outside/calls"
      edited() { git -c core.quotePath=false diff --name-only --diff-filter=d "$PHAX_BASE"; }
      added() { git -c core.quotePath=false ls-files --others --exclude-standard; }
      files=$({ edited; added; } | grep '^src/')
      found=$(printf %s "$files" | tr '\\n' '\\0' | xargs -0 node_modules/.bin/lint) || exit 2
      printf %s "$found" | awk -F: '
        BEGIN { printf "{\\"$schema\\":\\"https://docs.phax.run/schemas/gate-report/0.21.0.json\\",\\"outcome\\":\\"checked\\",\\"review\\":[],\\"findings\\":[" }
        { printf "%s{\\"id\\":\\"%s#%d\\",\\"rule\\":\\"%s\\",\\"location\\":{\\"file\\":\\"%s\\",\\"lines\\":[%d,%d]},\\"message\\":\\"Mend it\\",\\"related\\":[],\\"guide\\":null}", (NR > 1 ? "," : ""), $1, ++n[$1], $3, $1, $2, $2 }
        END { print "]}" }'
      """;

  private static final String FILTER = "grep '^src/'";
  private static final String LINT = "found=$(";

  record Slip(ScenarioRule rule, String old, String replacement, String says) {}

  private TodoRepository repository;
  private Path linter;

  static Stream<Slip> slips() {
    return Stream.of(
        new Slip(
            ScenarioRule.EARLIER_PHASE,
            LINT,
            "case $request in *'\"terminal\":false'*) files= ;; esac; " + LINT,
            "not the plan's last"),
        new Slip(
            ScenarioRule.UNPLANNED_FILE,
            FILTER,
            FILTER + " | while read -r f; do case $request in *\"$f\"*) echo \"$f\" ;; esac; done",
            "no phase plans"),
        new Slip(
            ScenarioRule.NEW_OR_EDITED, "edited; added;", "added;", "tracked one that was edited"),
        new Slip(ScenarioRule.COMMITTED, "\"$PHAX_BASE\"", "HEAD", "committed since the base"),
        new Slip(ScenarioRule.TWICE, "\"$found\" |", "\"$found\" | sort -t: -uk1,1 |", "only once"),
        new Slip(ScenarioRule.TWICE, "++n[$1]", "1", "is used twice"),
        new Slip(ScenarioRule.SEVERAL_FILES, FILTER, FILTER + " | head -n 1", "but not in both"),
        new Slip(
            ScenarioRule.DELETED_FILE, "--diff-filter=d", "", "a file that the change deleted"),
        new Slip(
            ScenarioRule.STALE_CACHE,
            "printf %s \"$found\"",
            "key=$outside/$(echo \"$files\" | cksum); [ -f \"$key\" ] || printf %s \"$found\" >\"$key\"; cat \"$key\"",
            "Stale cache: gate-report still reports"),
        new Slip(
            ScenarioRule.STALE_CACHE,
            "printf %s \"$found\"",
            "[ -z \"$files\" ] || [ -n \"$found\" ] || touch \"$outside/clean\"; [ ! -f \"$outside/clean\" ] || found=; printf %s \"$found\"",
            "Stale cache: gate-report no longer reports"),
        new Slip(
            ScenarioRule.FILE_NAME,
            "-c core.quotePath=false",
            "",
            "a space and a non-ASCII letter"),
        new Slip(
            ScenarioRule.TOOL_MISSING,
            LINT,
            "[ ! -x node_modules/.bin/lint ] || " + LINT,
            "passes when lint is not installed"),
        new Slip(ScenarioRule.TOOL_CRASH, "|| exit 2", "", "passes when lint crashes"));
  }

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new TodoRepository(temporary);
    repository
        .tree
        .write("step.sh", STEP)
        .write(".gitignore", "node_modules\n")
        .write("../modules/.bin/lint", LINTER);
    linter = repository.tree.outside("modules/.bin/lint");
    assertThat(linter.toFile().setExecutable(true)).isTrue();
    Path modules = repository.tree.outside("modules");
    repository.config(
        "\"commands\": {\"setup\": [\"ln -s " + modules + " node_modules\"]},",
        TodoRepository.GATE);
    repository.scenario("new", TodoRepository.NEW_TODO);
    repository.commit();
  }

  @Test
  void aRightStepPassesThemAllInFiveCallsAndALaterScenarioAddsNone() throws IOException {
    repository.scenario("other", TodoRepository.NEW_TODO);
    FileTime installed = Files.getLastModifiedTime(repository.tree.outside("modules"));

    repository.check(CASES).exits(0);

    assertThat(repository.tree.idsThat("passed")).hasSameSizeAs(ScenarioRule.variations());
    assertThat(repository.tree.read("../calls"))
        .as("two of each scenario's own, and the rest")
        .hasLineCount(2 + 2 + 5);
    assertThat(linter).hasContent(LINTER);
    assertThat(Files.getLastModifiedTime(repository.tree.outside("modules"))).isEqualTo(installed);
  }

  @ParameterizedTest
  @MethodSource("slips")
  void aSlipIsNamed(Slip slip) throws IOException {
    assertThat(STEP).contains(slip.old());
    repository.tree.write("step.sh", STEP.replace(slip.old(), slip.replacement()));

    assertThat(repository.check("**/" + Json.word(slip.rule())).exits(1).out())
        .contains(slip.says());
  }

  @Test
  void everyVariationHasASlip() {
    assertThat(slips().map(Slip::rule)).containsAll(ScenarioRule.variations());
  }

  @Test
  void aScenarioThatEditsAFileShowsThatNewOnesAreMissed() throws IOException {
    repository.tree.write("step.sh", STEP.replace("edited; added;", "edited;"));
    repository.scenario(
        "new", "edit: [{file: src/a.txt, append: 'TODO # phax-expect: no-todo'}]\n");

    assertThat(repository.check("**/new-or-edited").exits(1).out()).contains("until git add");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // It reports a file once.
        "for f; do grep -Hn -m 1 TODO \"$f\" | sed 's/:TODO.*/:no-todo/'; done",
        // It knows one file's name.
        "grep -Hn TODO src/new.txt | sed 's/:TODO.*/:no-todo/'",
        // It wants a header, which an empty file lacks too.
        "for f; do grep -q Header \"$f\" || echo \"$f:1:no-todo\"; done",
        // It forbids a name.
        "[ ! -f src/new.txt ] || echo src/new.txt:1:no-todo",
        // It takes a second copy of the line for broken code, and says nothing else.
        "[ \"$(cat src/* | grep -c TODO)\" -lt 2 ] || exec echo src/a.txt:1:syntax; grep -Hn TODO src/* | sed 's/:TODO.*/:no-todo/'"
      })
  void anUnusualToolDrawsNoWarning(String tool) throws IOException {
    Files.writeString(linter, "#!/bin/sh\n" + tool + "\n");

    repository.check(CASES).exits(0);

    assertThat(repository.tree.idsThat("passed")).contains("gate-report/tool-crash");
  }

  @ParameterizedTest
  @CsvSource({"TODO left, 1", "It uses db, 0"})
  void withNoToolToAskOnlyAFindingAboutANameMayCountOnce(String message, int exit)
      throws IOException {
    repository.tree.write(
        "step.sh",
        TodoRepository.STEP.replace("grep -rn", "grep -rn -m 1").replace("Finish it", message));
    repository.scenario("new", "files: {src/new.txt: 'TODO db # phax-expect: no-todo'}\n");

    repository.check("**/twice **/committed").exits(exit);
  }

  @Test
  void aStepThatFiresLastIsNotTriedEarlier() throws IOException {
    repository.tree.write(
        "phax.json",
        repository
            .tree
            .read("phax.json")
            .replace("\"input\"", "\"firing\": \"terminal\", \"input\""));

    assertThat(repository.check("**/earlier-phase **/committed").exits(0).out())
        .contains("fires only in the last phase");
  }

  @Test
  void aScenarioSwitchesOneOffWithItsReason() throws IOException {
    repository.tree.write("step.sh", STEP.replace("\"$PHAX_BASE\"", "HEAD"));
    repository.scenario(
        "new", TodoRepository.NEW_TODO + "skip: {committed: A hook checks commits}\n");

    assertThat(repository.check(CASES).exits(0).out())
        .contains("new.yaml switches it off: A hook checks commits.");

    repository.scenario("new", TodoRepository.NEW_TODO + "skip: {comitted: Why, twice: ''}\n");
    assertThat(repository.check(CASES).exits(2).err()).contains("comitted", "skip.twice");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "phax-expect no-todo",
        "phax_expect: no-todo",
        "phax expect: no-todo",
        "phax-except: no-todo",
        "PHAX-EXPECTS: no-todo"
      })
  void aMistypedCommentIsRefused(String comment) throws IOException {
    repository.scenario(
        "new", "files: {src/new.txt: 'phax expects phax-exit # " + comment + "'}\n");

    assertThat(repository.check("*/command").exits(2).err()).contains("has " + Text.quote(comment));
  }
}
