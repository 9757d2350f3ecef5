package dev.phaxkit.schemas.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.hook.Formats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublishedSchemasTest {
  private static final Path FOLDER = Path.of("src/main/resources/dev/phaxkit/schemas");

  @Test
  void aPublishedSchemaNeverChanges() throws Exception {
    List<String> sums = new ArrayList<>();
    for (Format<?> format : Formats.ALL) {
      byte[] sum =
          MessageDigest.getInstance("SHA-256").digest(Sample.resource(format.schemaResource()));
      sums.add(HexFormat.of().formatHex(sum) + "  " + format + ".json");
    }

    assertThat(sums)
        .as("A new shape is a new file, with a new line in published.sha256")
        .containsExactlyInAnyOrderElementsOf(
            new String(Sample.resource("/published.sha256"), UTF_8).lines().toList());
  }

  @Test
  void everySchemaFileBelongsToAFormat() throws IOException {
    try (Stream<Path> files = Files.walk(FOLDER)) {
      assertThat(files.filter(Files::isRegularFile).map(file -> FOLDER.relativize(file).toString()))
          .containsExactlyInAnyOrderElementsOf(Formats.ALL.stream().map(f -> f + ".json").toList());
    }
  }
}
