package dev.phaxkit.hello;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Span;
import java.util.List;
import java.util.Optional;

/** Report each script that opens without a comment, and ask a person to read new wording. */
final class Comments {
  private static final String RULE = "says-why";

  private Comments() {}

  static GateReport check(Optional<GateRequest> request, List<Script> scripts) {
    List<Finding> findings =
        scripts.stream()
            .filter(each -> !each.text().startsWith("#"))
            .map(Comments::finding)
            .toList();
    List<GateReport.ReviewNote> review =
        request.map(GateRequest::plannedFiles).orElse(List.of()).stream()
            .filter(Folder.CORE::holds)
            .map(file -> new GateReport.ReviewNote("editor", "Read the wording in " + file + "."))
            .toList();
    return new GateReport.Checked(findings, review);
  }

  // The id leaves out the line, so that it stays the same while the agent edits the file.
  private static Finding finding(Script script) {
    return Finding.of(
            RULE + ":" + script.path(), RULE, Span.of(script.path(), 1), "opens without a comment")
        .withGuide("Say on the first line what the script is for.", "docs/rules.md");
  }
}
