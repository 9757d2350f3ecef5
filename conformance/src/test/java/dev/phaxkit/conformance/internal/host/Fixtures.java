package dev.phaxkit.conformance.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.List;

/** Run fixtures that a test writes, against {@code echo} as the phax. */
record Fixtures(Path folder) {
  static final String ONE_CASE =
      "version: 1\nrules:\n  a/b:\n    level: extended\n    statement: It holds.\n    cases:\n      c:\n";

  HostOptions write(String yaml) {
    OutputFiles.write(folder.resolve("area.yaml"), yaml);
    return new HostOptions(
        List.of("echo"), folder, Level.EXTENDED, false, Dialect.THIS_PHAX, folder);
  }

  Verdict verdict(String fixture) {
    return FixtureCases.cases(write(ONE_CASE + fixture.indent(8))).get(0).body().get();
  }

  void assertPasses(String fixture) {
    assertThat(verdict(fixture)).isEqualTo(Verdict.passed());
  }
}
