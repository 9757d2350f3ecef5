package dev.phaxkit.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.brief.BriefRequest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestCoverageTest {
  @ParameterizedTest
  @CsvSource({
    "src/core/a.ts, true",
    "src/core, true",
    "src/core/, true",
    "./src, true",
    "., true",
    "src/cor, false",
    "src/core/a.t, false",
    "src/core/a.ts/b, false"
  })
  void aRequestCoversAPathByWholeSegments(String asked, boolean covered) {
    assertThat(ArchitectureRequest.of(asked).covers("src/core/a.ts")).isEqualTo(covered);
    assertThat(BriefRequest.of(asked).covers("src/core/a.ts")).isEqualTo(covered);
  }

  @ParameterizedTest
  @CsvSource({
    "src/core/**, src, true",
    "src/core/**, src/core/a/b.ts, true",
    "src/*/api/*.ts, src/web, true",
    "**/*.md, docs, true",
    "src/core/**, src/core2, false",
    "src/*.ts, src/web, false",
    "src/core/**, docs, false"
  })
  void aRequestCoversAPartThatCouldHoldOneOfItsFiles(String glob, String asked, boolean covered) {
    Part part = Part.of("a", "a", "A.", glob);

    assertThat(ArchitectureRequest.of(asked).covers(part)).isEqualTo(covered);
    assertThat(ArchitectureRequest.of().covers(part)).isTrue();
  }
}
