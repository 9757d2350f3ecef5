package dev.phaxkit.phax.lint;

import static dev.phaxkit.core.plan.Plans.phase;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.plan.Plans;
import dev.phaxkit.core.render.LintRenderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Acceptance pairs, interactive phases and the gate profile, from a plan's text to lint's rows. */
class PhaseRolesTest {
  private static final String WRITES = "**Acceptance phase:** yes~**Acceptance test files:** `t`";
  private static final String PERSON = "**Mode:** interactive";

  private TestTree tree;

  @BeforeEach
  void writeConfig(@TempDir Path folder) throws IOException {
    tree = TestTree.in(folder).write("t", "").write("u", "");
    config("'acceptance':{'command':'judge'}");
  }

  private void config(String keys) throws IOException {
    String profiles = "'gateProfiles':{'fast':[{'command':'lint'}],'full':[{'command':'make'}]}";
    tree.write("phax.json", ("{" + profiles + "," + keys + "}").replace('\'', '"'));
  }

  private Config config() {
    return ConfigFiles.load(tree.workspace(), null);
  }

  /** Write a phase with more lines in its header, where ~ is a line break. */
  private static String labelled(int number, String labels, String edits, String optional) {
    return phase(number, "claude-sonnet-5-5 medium", "", edits, optional)
        .replace("medium\n", "medium\n" + labels.replace('~', '\n') + "\n");
  }

  private static String plain(int number) {
    return labelled(number, "", "", "");
  }

  private List<String> lint(String... blocks) {
    return Lint.check(PlanReader.read("# Title\n" + String.join("", blocks)), config(), tree.root())
        .stream()
        .map(finding -> LintRenderer.row(finding).replaceAll(" +", " "))
        .toList();
  }

  private static void assertOne(List<String> rows, String start, String words) {
    assertThat(rows).singleElement().asString().startsWith(start).contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "**Acceptance phase:** yes~**Acceptance test files:** `t`, `a,b`",
        "ACCEPTANCE TEST FILES: ./t, `a,b`~acceptance phase: passed by phase-02",
        "**Acceptance phase**: `yes`<br>~**Acceptance test files:** `t`,~`a,b`",
        "**Acceptance test files:**~`t`, `a,b`,~**Acceptance phase:** passed by `phase-02`",
        "**Acceptance phase:** yes **Acceptance test files:** `t`, `a,b`"
      })
  void aPairIsReadHoweverItsLabelsAreLaidOut(String labels) {
    Plan plan = Plans.of(labelled(1, labels, "t", ""), labelled(2, "", "", "u"), plain(3));
    AcceptancePair pair = new AcceptancePair("phase-01", "phase-02", List.of("t", "a,b"));

    assertThat(plan.faults()).isEmpty();
    assertThat(plan.acceptanceAt("phase-01")).contains(pair);
    assertThat(plan.acceptanceAt("phase-02")).contains(pair);
    assertThat(plan.acceptanceAt("phase-03")).isEmpty();
    assertThat(plan.phases().get(1).optional()).containsExactly("u", "t", "a,b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Acceptance phase: yes | needs "**Acceptance test files:**"
          Acceptance test files: t | needs "**Acceptance phase:**"
          Acceptance phase: Yes~Acceptance test files: t | in lower case, not "Yes"
          Acceptance phase: passed by phase-2~Acceptance test files: t | "passed by phase-NN"
          Acceptance phase: yes~~Acceptance test files: t | outside a phase's header
          Acceptance phase: yes~- Acceptance test files: t | outside a phase's header
          Acceptance phase: yes~Acceptance phase: yes~Acceptance test files: t | already given at line
          Acceptance phase: passed by phase-09~Acceptance test files: t | no such phase
          Acceptance phase: passed by phase-01~Acceptance test files: t | a later phase
          Acceptance phase: yes~Acceptance test files: | names no file
          Acceptance phase: yes~Acceptance test files: (none) | names no file
          Acceptance phase: yes~Acceptance test files: t, ./t | names t twice
          Acceptance phase: yes~Acceptance test files: `t` `u` | commas between them
          Acceptance phase: yes~Acceptance test files: t, ../u | not a file inside
          Acceptance phase: yes~Acceptance test files: t, u | neither creates nor edits its acceptance test file u
          Oracle phase: yes | write "**Acceptance phase:**"
          Oracle files: t | write "**Acceptance test files:**"
          """)
  void aWrongAcceptanceLabelIsOneError(String labels, String words) {
    assertOne(lint(labelled(1, labels, "t", "u"), plain(2)), "error acceptance phase-01", words);
  }

  @Test
  void anAcceptanceLabelBeforeAnyPhaseIsNamed() {
    assertOne(
        lint("\n**Acceptance phase:** yes\n", plain(1)), "error acceptance - line 3", "outside");
  }

  @Test
  void pairsMayNestButAPhaseHasOneRoleAndThePhasesBetweenLeaveTheTestsAlone() {
    String outer = labelled(1, WRITES.replace("yes", "passed by phase-04"), "t", "");
    String inner = WRITES.replace("`t`", "`u`");

    assertThat(lint(outer, labelled(2, inner, "u", ""), plain(3), plain(4))).isEmpty();
    assertOne(
        lint(outer, labelled(2, "", "", "t"), plain(3), plain(4)),
        "error acceptance phase-02",
        "no phase may list it before phase-04");
    assertOne(
        lint(outer, plain(2), labelled(3, inner, "u", ""), plain(4)),
        "error acceptance phase-04",
        "both phase-01 and phase-03");
    assertOne(
        lint(labelled(1, WRITES, "t", ""), labelled(2, inner, "u", ""), plain(3)),
        "error acceptance phase-02",
        "writes its own");
    assertOne(
        lint(labelled(1, WRITES, "t", ""), labelled(2, PERSON, "", ""), plain(3)),
        "error acceptance phase-02",
        "interactive phase cannot pass");
    assertThat(lint(plain(1), labelled(2, PERSON + "~" + WRITES, "t", ""), plain(3)))
        .anyMatch(row -> row.endsWith("an interactive phase cannot write acceptance tests"));
  }

  @Test
  void aProviderIsNeededOnlyWhileAPhaseOfThePairIsLeftAndNotSkipped() throws IOException {
    config("'oracles':{'command':'judge'}");
    String[] phases = {labelled(1, WRITES, "t", ""), plain(2), plain(3)};
    Plan plan = Plans.of(phases);

    assertOne(lint(phases), "error acceptance phase-01", "no acceptance provider");
    assertThat(Lint.preflight(plan, plan.phases().subList(1, 3), config(), tree.root())).hasSize(1);
    assertThat(Lint.preflight(plan, plan.phases().subList(1, 3), config(), tree.root(), "phase-02"))
        .isEmpty();
    assertThat(Lint.preflight(plan, plan.phases().subList(2, 3), config(), tree.root())).isEmpty();
  }

  @Test
  void anInteractivePhaseNeedsNoModelAndNoFileListAndMayBeTheFirstOfThoseLeft() {
    String person = "\n## phase-02 — Sign\n\n" + PERSON + "\n\n### Commit subject\nSign\n";
    Plan plan = Plans.of(plain(1), person, plain(3));

    assertThat(plan.phases())
        .extracting(each -> each.interactive())
        .containsExactly(false, true, false);
    assertThat(lint(plain(1), person, plain(3))).isEmpty();
    assertThat(Lint.preflight(plan, plan.phases().subList(1, 3), config(), tree.root())).isEmpty();
  }

  @Test
  void eachMisuseOfModeIsAnError() {
    String second = labelled(2, PERSON, "", "t");
    String start = "error interactive phase-0";

    assertOne(lint(labelled(1, PERSON, "", ""), plain(2)), start + 1, "the first phase");
    assertOne(lint(plain(1), second), start + 2, "the last phase");
    assertOne(
        lint(plain(1), second, labelled(3, PERSON, "", ""), plain(4)),
        start + 3,
        "phase-02 is interactive too");
    assertOne(lint(plain(1), labelled(2, PERSON, "t", ""), plain(3)), start + 2, "edit t");
    assertOne(
        lint(plain(1), labelled(2, "Mode: manual", "", ""), plain(3)), start + 2, "\"manual\"");
    assertOne(lint(plain(1), labelled(2, "- " + PERSON, "", ""), plain(3)), start + 2, "in a list");
  }

  @Test
  void theWordModeInARemarkIsNoLabel() {
    assertThat(lint(plain(1).replace("medium\n", "medium (fast mode: off)\n"))).isEmpty();
  }

  @Test
  void awayFromTheHeaderModeIsProseUnlessItSaysInteractive() {
    assertThat(
            Plans.of(labelled(1, "~Mode: read-only", "", ""), labelled(2, "~" + PERSON, "", ""))
                .phases())
        .extracting(each -> each.interactive())
        .containsExactly(false, true);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "full",
        "`full`",
        "- full",
        "**`full`**",
        "`full` — it runs `make`",
        "full\n\nIt builds\neverything.",
        "```\nfull\n```"
      })
  void theGateProfileDecidesWhichCommandsAreGranted(String section) {
    assertOne(
        lint(
            "## GATE PROFILE\n" + section + "\n\n## Required commands\n- make\n- lint\n", plain(1)),
        "error commands",
        "\"lint\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '## Gate profile~fast~full' | error structure | both "fast" and "full"
          '## Gate profile~- fast~- full' | error structure | both "fast" and "full"
          '## Gate profile~`fast`, `full`' | error structure | must hold one id
          '## Gate profile~fast full' | error structure | must hold one id
          '## Gate profile' | error structure | must hold one id
          '## Gate profile~fast~## Gate profile~full' | error structure | already has a section
          '## Gate profile~Full' | error gate-profile | its profiles are "fast", "full"
          '### Gate profile~full' | warning gate-profile | not read from here
          '**Gate profile:** full' | warning gate-profile | not read from here
          """)
  void aWrongGateProfileIsNamed(String text, String start, String words) {
    assertOne(lint(text.replace('~', '\n') + "\n", plain(1)), start, words);
  }

  @Test
  void theGateProfileComesBeforeThePhases() {
    assertOne(lint(plain(1), "## Gate profile\nfull\n"), "error structure", "after a phase");
  }

  @Test
  void plannedFilesAreLookedForUnderTheCodeRoot() throws IOException {
    config("'code':{'root':'app'}");
    tree.write("app/main", "");

    assertOne(lint(labelled(1, "", "main t", "")), "error files phase-01", " t is listed to edit");
  }

  @Test
  void aPlannedChangeToAProtectedFileIsAWarning() throws IOException {
    config("'protectedPaths':['T']");

    assertOne(lint(labelled(1, "", "t u", "")), "warning files phase-01", "`T` protects it");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- (none — only docs change)",
        "(none — see above)",
        "- (none – see `a.ts`,\n  and more)",
        "- (none) — only docs change",
        "- None (only docs change)",
        "- _(none; see above)_",
        "- `(none)` so far",
        "- (none needed)",
        "None. Only docs change."
      })
  void anEmptyListMayCarryARemark(String list) {
    Plan plan =
        Plans.of("## Required commands\n" + list + "\n", plain(1).replace("- (none)", list));

    assertThat(plan.requiredCommands()).isEmpty();
    assertThat(plan.phases().get(0).filesWithOptional()).isEmpty();
  }

  @Test
  void noneWithAnExceptionIsRefusedRatherThanReadAsEmpty() {
    assertOne(
        lint(plain(1).replaceFirst("\\(none\\)", "(none, except `t`)")),
        "error structure",
        "backticks");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none.ts", "none-left.ts", "(none)/page.tsx", "nonempty"})
  void aPathThatStartsWithNoneIsAPath(String path) {
    String text = plain(1).replaceFirst("- \\(none\\)", "None, but for this one:\n\n- " + path);

    assertThat(Plans.of(text).phases().get(0).creates()).containsExactly(path);
  }
}
