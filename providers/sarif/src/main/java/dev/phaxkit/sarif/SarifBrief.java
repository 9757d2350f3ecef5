package dev.phaxkit.sarif;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Base;
import dev.phaxkit.sdk.Handler;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The brief: it lints the paths asked about, and says which phase owes each finding. */
record SarifBrief(SarifOptions options, Path directory)
    implements Handler<BriefRequest, BriefReport> {
  /** A little under phax's 60 s, so that a slow linter is reported with its output. */
  private static final Duration LIMIT = Duration.ofSeconds(55);

  @Override
  public BriefReport answer(BriefRequest request) throws IOException, InterruptedException {
    WorkTree tree = WorkTree.around(directory).in(options.folder());
    LintTargets asked = LintTargets.of(request.paths(), tree);
    List<String> files = asked.arguments(tree, options.only());
    if (files.isEmpty()) {
      return new BriefReport(List.of(), List.of());
    }
    GateRequest phase = request.phase();
    Duration limit = options.timeout().orElse(LIMIT);
    BaseLint base =
        new BaseLint(
            options,
            tree,
            Base.of(tree, Optional.ofNullable(phase)),
            asked,
            Instant.now().plus(limit));
    Triage triage = new Triage(options, tree, base, new LinterRun(options, tree, files, limit));
    triage.requireAJobDone();
    List<Finding> findings = new ArrayList<>();
    for (Triage.Kept kept : triage.kept()) {
      if (kept.isAboutCode() && asked.covers(kept.finding().location().file())) {
        findings.add(kept.finding());
      }
    }
    SizeLimits.checkAnswer(findings);
    return new BriefReport(brokenRules(findings), withDues(findings, phase, tree));
  }

  // No format says which files a rule governs, so only the rules that are broken are listed.
  private static List<BriefReport.Rule> brokenRules(List<Finding> findings) {
    Map<String, Set<String>> filesByRule = new TreeMap<>();
    for (Finding finding : findings) {
      filesByRule
          .computeIfAbsent(finding.rule(), rule -> new LinkedHashSet<>())
          .add(finding.location().file());
    }
    List<BriefReport.Rule> rules = new ArrayList<>();
    filesByRule.forEach(
        (rule, files) -> rules.add(new BriefReport.Rule(rule, List.copyOf(files), null)));
    return rules;
  }

  private static List<BriefReport.DueFinding> withDues(
      List<Finding> findings, @Nullable GateRequest phase, WorkTree tree) {
    LintTargets now = LintTargets.of(phase == null ? List.of() : phase.plannedFiles(), tree);
    List<String> laterFiles = new ArrayList<>();
    for (PlannedPhase each : phase == null ? List.<PlannedPhase>of() : phase.laterPhases()) {
      laterFiles.addAll(each.files());
    }
    LintTargets later = LintTargets.of(laterFiles, tree);
    List<BriefReport.DueFinding> dues = new ArrayList<>();
    for (Finding finding : findings) {
      String file = finding.location().file();
      Due due = later.covers(file) && !now.covers(file) ? Due.LATER : Due.THIS_PHASE;
      dues.add(new BriefReport.DueFinding(finding, phase == null ? null : due));
    }
    return dues;
  }
}
