package dev.phaxkit.sarif;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Base;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Handler;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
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
    WorkTree tree = WorkTree.around(directory).in(options.folder());
    List<String> files = LintTargets.EVERYTHING.arguments(tree, options.only());
    if (files.isEmpty()) {
      throw new DeclineException(
          "no file matches --only, so there is nothing to lint",
          "Correct the glob, which starts at the repository's root, or remove the step.");
    }
    Duration limit = options.timeout().orElse(LIMIT);
    LinterRun run = new LinterRun(options, tree, files, limit);
    BaseLint base =
        new BaseLint(
            options,
            tree,
            Base.of(tree, request),
            LintTargets.EVERYTHING,
            Instant.now().plus(limit));
    Triage triage = new Triage(options, tree, base, run);
    List<Finding> findings = new ArrayList<>();
    for (Triage.Kept kept : triage.kept()) {
      findings.add(kept.finding());
    }
    // With findings the step fails anyway, and the agent has something to mend.
    if (findings.isEmpty()) {
      triage.requireAJobDone();
      base.carryOver();
    }
    SizeLimits.checkAnswer(findings);
    List<GateReport.ReviewNote> review = new ArrayList<>();
    for (String note : triage.notes()) {
      review.add(new GateReport.ReviewNote("phax-sarif", note));
    }
    return new GateReport.Checked(findings, review);
  }
}
