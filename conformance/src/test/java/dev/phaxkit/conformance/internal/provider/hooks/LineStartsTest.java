package dev.phaxkit.conformance.internal.provider.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineStartsTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void everyKindOfLineEndingCountsOnce(String end, @TempDir Path folder) throws IOException {
    String text = "ab" + end + end + "cd";
    LineStarts unended = read(folder, text);
    LineStarts ended = read(folder, text + end);

    assertThat(List.of(unended.count(), ended.count())).containsOnly(3L);
    assertThat(List.of(unended.has(3), unended.has(4), ended.has(4), ended.has(5)))
        .containsExactly(true, false, true, false);
    assertThat(List.of(unended.lineAt(2), unended.lineAt(text.indexOf('c')))).containsExactly(1, 3);
  }

  @Test
  void anEmptyFileHasAFirstLineToPointAt(@TempDir Path folder) throws IOException {
    assertThat(read(folder, "").has(1)).isTrue();
    assertThat(read(folder, "").has(2)).isFalse();
  }

  private static LineStarts read(Path folder, String text) throws IOException {
    return LineStarts.of(Files.writeString(folder.resolve("a"), text).toFile(), 100).orElseThrow();
  }
}
