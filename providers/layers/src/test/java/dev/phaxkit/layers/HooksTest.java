package dev.phaxkit.layers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.layers.hooks.AuditorHook;
import dev.phaxkit.layers.hooks.BriefHook;
import dev.phaxkit.layers.hooks.Checks;
import dev.phaxkit.layers.hooks.Orientation;
import dev.phaxkit.layers.hooks.ScopesHook;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.sdk.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HooksTest {
  private static final String CORE = Project.ROOT + "app/core/Order.java";
  private static final String WEB = Project.ROOT + "app/web/Page.java";
  private static final List<PlannedPhase> PHASES =
      List.of(
          PlannedPhase.of("phase-01", WEB, "notes.txt"),
          PlannedPhase.of("phase-02", CORE, "db/Table.java"),
          PlannedPhase.of("phase-03", "docs/core.md"));

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .type("app.core.Order", "app.web.Page")
            .type("app.web.Page")
            .rules(
                """
        'app-core': {'mayUse': [], 'notes': ['No I/O. Pass it in.'], 'mustContain': ['docs/core.md']},
        'app-web': {'mayUse': ['app-core', 'db']}, 'db': {'globs': ['db/**']}, 'docs': {'globs': ['docs/**']}""");
  }

  private static GateRequest at(int phase) {
    return new GateRequest("phase-0" + phase, "abc", phase == 3, PHASES);
  }

  @Test
  void everyOrientRowExpandsToItself() throws Exception {
    Codebase repository = project.repository();
    List<OrientRow> rows = Orientation.index(repository, List.of(CORE));

    assertThat(rows)
        .extracting(OrientRow::id)
        .containsExactly(
            "app-core.may-use", "app-core.must-contain", "app-core.notes", "no-cycles");
    assertThat(rows)
        .allSatisfy(
            row ->
                assertThat(Orientation.expand(repository, row.id()).map(OrientNote::row))
                    .contains(row));
    assertThat(Orientation.expand(repository, "app-core.notes").map(OrientNote::body))
        .contains("No I/O. Pass it in.");
    assertThat(Orientation.expand(repository, "app-core")).isEmpty();
    assertThat(Orientation.index(repository, List.of("notes.txt"))).isEmpty();
  }

  @Test
  void aPartClosesOnceNoLaterPhasePlansAFileInItOrOneThatItRequires() throws Exception {
    assertThat(ScopesHook.closed(project.repository(), at(1).laterPhases()))
        .containsExactly("app-web");
    assertThat(ScopesHook.closed(project.repository(), at(2).laterPhases()))
        .containsExactly("app-web", "db");
    assertThat(ScopesHook.closed(project.repository(), at(3).laterPhases()))
        .containsExactly("app-core", "app-web", "db", "docs");
  }

  @Test
  void theAuditorFindsAPartThatComesTooLateAndAFileInNoPart() throws Exception {
    assertThat(AuditorHook.audit(project.repository(), PHASES))
        .containsExactly(
            AuditFinding.of(
                "app-web builds on db, which phase-02 creates later: create db first", "phase-01"),
            AuditFinding.of(
                "no part holds notes.txt: plan the work inside a part, or declare one in phax-layers.json",
                "phase-01"));
  }

  @Test
  void aGateReportHoldsWhatIsDueUnderIdsThatSurviveAMove() throws Exception {
    String use = "may-use:" + CORE + ":app.web.Page";
    assertThat(reported(Optional.of(at(1)))).containsExactly(use);

    project.type("app.core.Order", "java.util.List", "app.web.Page");
    assertThat(reported(Optional.of(at(3))))
        .containsExactly(use, "must-contain:app-core:docs/core.md");
    assertThat(reported(Optional.empty())).hasSize(2);
  }

  private List<String> reported(Optional<GateRequest> request) throws Exception {
    return ((GateReport.Checked) Checks.report(project.repository(), request, line -> {}))
        .findings().stream().map(Finding::id).toList();
  }

  @Test
  void aBriefGivesTheRulesAndBreachesOfItsPaths() throws Exception {
    BriefReport brief = BriefHook.report(project.repository(), BriefRequest.of(Tree.parent(CORE)));

    assertThat(brief.rules())
        .extracting(BriefReport.Rule::rule)
        .contains("app-core may use no other part", "No I/O. Pass it in.");
    assertThat(dues(BriefRequest.of(Tree.parent(CORE))))
        .containsExactly("may-use null", "must-contain null");
    assertThat(dues(BriefRequest.of(WEB))).isEmpty();
    assertThat(dues(new BriefRequest(at(1), List.of()))).containsExactly("may-use THIS_PHASE");
    assertThat(dues(new BriefRequest(at(2), List.of())))
        .containsExactly("may-use THIS_PHASE", "must-contain LATER");
  }

  private List<String> dues(BriefRequest request) throws Exception {
    return BriefHook.report(project.repository(), request).findings().stream()
        .map(each -> each.finding().rule() + " " + each.due())
        .toList();
  }

  @Test
  void brokenRulesFailTheGateInsteadOfPassingIt() throws Exception {
    project.rules("'app-core': {'mayUse': ['app-wbe']}");

    Reply reply = LayersProvider.at(project.root).call("", "diagnostics");

    assertThat(reply.stdout())
        .contains(
            "\"class\":\"invariant\"",
            "phax-layers.json:1: app-core may use app-wbe, which is not a part");
  }

  @Test
  void outsideAWorkingTreeGitsOwnReasonIsGiven(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve(".git"), "gitdir: nowhere\n");

    assertThatThrownBy(() -> Codebase.around(folder))
        .hasMessageContaining("git failed")
        .hasMessageContaining("nowhere");
  }

  @Test
  void theReportOnAHundredModulesNamesThemAllInAFewLines() throws Exception {
    List<String> rules = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      String[] imports =
          i == 0
              ? new String[0]
              : new String[] {"big.m0.C", "big.m" + (i < 5 ? 0 : 1 + i % 4) + ".C"};
      project.gradle("m" + i).typeIn("m" + i + "/" + Project.ROOT, "big.m" + i + ".C", imports);
      rules.add("'m" + i + "': {'mayUse': ['m0', 'm1', 'm2', 'm3', 'm4']}");
    }

    String body = project.rules(String.join(",", rules)).architecture().body();

    assertThat(body.lines()).hasSizeLessThan(40);
    assertThat(IntStream.range(0, 100)).allMatch(i -> body.contains("`m" + i + "`"));
    assertThat(body)
        .contains(
            "`m0` is used by 99 parts",
            "- `m1`, `m2`, `m3`, `m4` use `m0`.\n",
            "`m99` use `m4`.\n");
  }

  @Test
  void theProviderUsesOnlyPublicApi() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain(".internal."));
    }
  }
}
