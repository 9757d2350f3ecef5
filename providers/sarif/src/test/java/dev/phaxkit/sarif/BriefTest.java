package dev.phaxkit.sarif;

import static dev.phaxkit.sarif.Linted.at;
import static dev.phaxkit.sarif.Linted.log;
import static dev.phaxkit.sarif.Linted.read;
import static dev.phaxkit.sarif.Linted.result;
import static dev.phaxkit.sarif.Linted.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.sdk.Reply;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The brief answers for the paths asked about. */
class BriefTest {
  private Linted project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws Exception {
    project = Linted.in(folder);
  }

  @Test
  void theLinterGetsThePathsThatExistAndAreItsOwn() throws Exception {
    project.write("-a.py", "").write("b.md", "").write("src/c.py", "").printing(log()).commit();

    brief("brief --only **/*.py", BriefRequest.of("-a.py", "b.md", "src/", "later.py", "../log"));

    assertThat(project.root().resolve("../asked")).hasContent("./-a.py src/c.py");
  }

  @Test
  void whenNoPathExistsYetTheLinterIsNotRun() throws Exception {
    assertThat(brief("brief", BriefRequest.of("later.py")))
        .isEqualTo(new BriefReport(List.of(), List.of()));
    assertThat(project.root().resolve("../asked")).doesNotExist();
  }

  @Test
  void findingsLieUnderThePathsByWholeSegmentsAndAreNotDueOutsideAPhase() throws Exception {
    project.write("src/a.js", "");
    project.printing(
        run(
            """
            'results':[%s,%s],'invocations':[{'toolConfigurationNotifications':
              [{'level':'warning','message':{'text':'File ignored.'},%s}]}]
            """
                .formatted(
                    result("r", "src/a.js", 1), result("r", "src2/b.js", 1), at("src/c.md", 0))));

    BriefReport report = brief("brief", BriefRequest.of("src"));

    assertThat(dues(report)).containsExactly("src/a.js:1 null");
    assertThat(report.rules())
        .containsExactly(new BriefReport.Rule("r", List.of("src/a.js"), null));
  }

  @Test
  void aFindingIsDueLaterOnlyIfALaterPhaseAlonePlansItsFile() throws Exception {
    project.write("src/both", "").write("src/later", "").write("src/none", "");
    project.printing(
        log(result("r", "src/both", 1), result("r", "src/later", 1), result("r", "src/none", 1)));
    List<PlannedPhase> plan =
        List.of(
            PlannedPhase.of("phase-01", "src/both", "src/new"),
            PlannedPhase.of("phase-02", "src/both", "src/later"));
    GateRequest phase = new GateRequest("phase-01", "a".repeat(40), false, plan);

    assertThat(dues(brief("brief", new BriefRequest(phase, List.of("src")))))
        .containsExactly("src/both:1 THIS_PHASE", "src/later:1 LATER", "src/none:1 THIS_PHASE");
    assertThat(dues(brief("brief", new BriefRequest(phase, List.of()))))
        .containsExactly("src/both:1 THIS_PHASE");
  }

  @Test
  void aLinterThatFailsGivesNoBrief() throws Exception {
    project.write("a.js", "").printing(log());
    String request = Json.compact(BriefFormat.REQUEST.write(BriefRequest.of("a.js")));

    Reply reply = project.call("brief", "cat ../log; exit 2", request);

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stdout()).isEmpty();
  }

  private BriefReport brief(String options, BriefRequest request) throws Exception {
    String json = Json.compact(BriefFormat.REQUEST.write(request));
    return read(BriefFormat.REPORT, project.call(options, "echo $@ >../asked; cat ../log", json));
  }

  private static List<String> dues(BriefReport report) {
    return report.findings().stream().map(f -> f.finding().location() + " " + f.due()).toList();
  }
}
