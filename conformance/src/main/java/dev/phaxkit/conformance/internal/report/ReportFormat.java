package dev.phaxkit.conformance.internal.report;

import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;

/** A report that is written to a file. */
public enum ReportFormat {
  JSON,
  XML,
  HTML,
  MARKDOWN;

  /** The most of a request or an answer that a report holds, in characters. */
  static final int EVIDENCE = 20_000;

  public String suffix() {
    return this == MARKDOWN ? "md" : Json.word(this);
  }

  public void write(SuiteRun run, Path file) {
    String text =
        switch (this) {
          case JSON -> JsonReport.render(run);
          case XML -> JunitXmlReport.render(run);
          case HTML -> HtmlReport.render(run);
          case MARKDOWN -> MarkdownReport.render(run);
        };
    OutputFiles.write(file, text);
  }
}
