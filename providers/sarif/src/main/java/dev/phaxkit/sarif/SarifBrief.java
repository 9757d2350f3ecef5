package dev.phaxkit.sarif;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.Handler;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
    WorkTree tree = WorkTree.around(directory);
    Set<String> asked = normalised(request.paths(), tree);
    List<String> arguments = linterArguments(asked, tree);
    if (arguments.isEmpty()) {
      return new BriefReport(List.of(), List.of());
    }
    GateRequest phase = request.phase();
    LinterRun run = LinterRun.of(options, directory, arguments, LIMIT);
    Triage triage = new Triage(options, tree, phase == null ? "HEAD" : phase.base(), run);
    triage.requireAJobDone();
    List<Finding> findings = new ArrayList<>();
    for (Triage.Kept kept : triage.kept()) {
      if (kept.isAboutCode() && covers(asked, kept.finding().location().file())) {
        findings.add(kept.finding());
      }
    }
    SizeLimits.checkAnswer(findings);
    return new BriefReport(brokenRules(findings), withDues(findings, phase, tree));
  }

  private List<String> linterArguments(Set<String> paths, WorkTree tree) {
    List<String> arguments = new ArrayList<>();
    for (String path : paths) {
      Path file = tree.root().resolve(path);
      if (Files.isDirectory(file) || (Files.exists(file) && isForThisLinter(path))) {
        String argument = directory.relativize(file).toString();
        // A linter would take "-x" for an option, and "@x" for a file of arguments.
        boolean isAmbiguous =
            argument.isEmpty() || argument.startsWith("-") || argument.startsWith("@");
        arguments.add(isAmbiguous ? "./" + argument : argument);
      }
    }
    return arguments;
  }

  private boolean isForThisLinter(String path) {
    return options.only().isEmpty() || options.only().stream().anyMatch(glob -> glob.matches(path));
  }

  // SARIF does not say which files a rule governs, so only the rules that are broken are listed.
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
    Set<String> now = normalised(phase == null ? List.of() : phase.plannedFiles(), tree);
    Set<String> later = new LinkedHashSet<>();
    for (PlannedPhase each : phase == null ? List.<PlannedPhase>of() : phase.laterPhases()) {
      later.addAll(normalised(each.files(), tree));
    }
    List<BriefReport.DueFinding> dues = new ArrayList<>();
    for (Finding finding : findings) {
      String file = finding.location().file();
      Due due = covers(later, file) && !covers(now, file) ? Due.LATER : Due.THIS_PHASE;
      dues.add(new BriefReport.DueFinding(finding, phase == null ? null : due));
    }
    return dues;
  }

  /** Spell each path as findings do, with "" for the root, and drop those outside the tree. */
  private static Set<String> normalised(Collection<String> paths, WorkTree tree) {
    Set<String> inside = new LinkedHashSet<>();
    for (String path : paths) {
      if (path.indexOf('\0') < 0) {
        Path file = tree.root().resolve(path).normalize();
        if (file.startsWith(tree.root())) {
          inside.add(tree.root().relativize(file).toString());
        }
      }
    }
    return inside;
  }

  /** Tell whether a file is one of the paths, or lies under one. */
  private static boolean covers(Set<String> paths, String file) {
    for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
      if (paths.contains(file.substring(0, end))) {
        return true;
      }
    }
    return paths.contains("");
  }
}
