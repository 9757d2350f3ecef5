package dev.phaxkit.hello;

import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.gate.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Give the rule over the core paths that are asked about, and the scripts that break it. */
final class Brief {
  private static final String RULE = "core-is-used";
  private static final Guide GUIDE =
      new Guide("Load every core script from src/cli.", "docs/rules.md");

  private Brief() {}

  static BriefReport write(BriefRequest request, List<Script> scripts) {
    List<String> paths = request.paths().stream().filter(Folder.CORE::overlaps).toList();
    List<BriefReport.DueFinding> findings = new ArrayList<>();
    for (Script script : Script.unused(scripts)) {
      // A phase's own brief names every unused script, since the phase may have to load one.
      if (request.files().isEmpty()
          || paths.stream().anyMatch(path -> Folder.isWithin(script.path(), path))) {
        findings.add(new BriefReport.DueFinding(finding(script), due(request.phase())));
      }
    }
    return new BriefReport(
        paths.isEmpty() ? List.of() : List.of(new BriefReport.Rule(RULE, paths, GUIDE)), findings);
  }

  private static Finding finding(Script script) {
    return Finding.of(
            RULE + ":" + script.path(),
            RULE,
            Span.of(script.path()),
            "nothing in src/cli loads this script")
        .withGuide(GUIDE.summary(), GUIDE.read());
  }

  private static @Nullable Due due(@Nullable GateRequest phase) {
    if (phase == null) {
      return null;
    }
    return Folder.CLI.isPlannedIn(phase.laterPhases()) ? Due.LATER : Due.THIS_PHASE;
  }
}
