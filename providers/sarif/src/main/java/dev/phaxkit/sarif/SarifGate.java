package dev.phaxkit.sarif;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Handler;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The gate step: it lints the whole tree, and reports every finding that the options keep. */
record SarifGate(SarifOptions options, Path directory)
    implements Handler<Optional<GateRequest>, GateReport> {
  /** phax gives a gate step no limit, so this only ends a linter that hangs. */
  private static final Duration LIMIT = Duration.ofMinutes(30);

  @Override
  public GateReport answer(Optional<GateRequest> request) throws IOException, InterruptedException {
    LinterRun run = LinterRun.of(options, directory, List.of("."), LIMIT);
    String base = request.isPresent() ? request.get().base() : "HEAD";
    Triage triage = new Triage(options, WorkTree.around(directory), base, run);
    List<Finding> findings = new ArrayList<>();
    for (Triage.Kept kept : triage.kept()) {
      findings.add(kept.finding());
    }
    // With findings the step fails anyway, and the agent has something to mend.
    if (findings.isEmpty()) {
      triage.requireAJobDone();
    }
    SizeLimits.checkAnswer(findings);
    List<GateReport.ReviewNote> review = new ArrayList<>();
    for (String note : triage.notes()) {
      review.add(new GateReport.ReviewNote("phax-sarif", note));
    }
    return new GateReport.Checked(findings, review);
  }
}
