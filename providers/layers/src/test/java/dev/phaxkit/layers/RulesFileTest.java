package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesFileTest {
  @TempDir Path root;

  private List<PartRules> read(String json) throws IOException {
    Files.writeString(root.resolve(RulesFile.NAME), json);
    return RulesFile.read(root).parts();
  }

  private static boolean fitsTheSchema(String json) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Main.resource("rules-1.schema.json"))
        .validate(json, InputFormat.JSON)
        .isEmpty();
  }

  @Test
  void everyKeyIsReadFromAFileAsWindowsSavesIt() throws IOException {
    String json =
        """
        {"$schema": "x", "parts": {
          "a": {"description": "Café.", "globs": ["a/**"], "mayUse": [], "mayNotImport": ["a.b"], "notes": ["n"], "mustContain": ["**/.a"]}
        }, "version": 1, "tolerate": "existing"}""";

    assertThat(fitsTheSchema(json)).isTrue();
    assertThat(read("\uFEFF" + json.replace("\n", "\r\n")))
        .containsExactly(
            new PartRules(
                "a",
                2,
                Optional.of("Café."),
                List.of("a/**"),
                Optional.of(Set.of()),
                List.of("a.b"),
                List.of("n"),
                List.of(new PartRules.Requirement(Glob.of("**/.a"), 2))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [] | must hold an object
      {"parts": {}} | version is missing
      {"version": 2, "parts": {}} | version must be the number 1
      {"version": 1} | parts is missing
      {"version": 1, "parts": []} | parts must be an object
      {"version": 1, "parts": {}, "part": 1} | "part" is not a key
      {"version": 1, "parts": {"Core": {}}} | "Core" is not a part
      {"version": 1, "parts": {"a": {"mayuse": []}}} | use description, globs, mayUse
      {"version": 1, "parts": {"a": {"mayUse": "b"}}} | mayUse must be a list
      {"version": 1, "parts": {"a": {"notes": [" "]}}} | not blank
      {"version": 1, "parts": {"a": {"mayNotImport": ["org.*"]}}} | with no wildcard
      {"version": 1, "parts": {}, "tolerate": "all"} | tolerate must be
      {"version": 1, "parts": {"a": {"globs": ["a/"]}}} | ends with /
      {"version": 1, "parts": {"a": {"mustContain": ["**.md"]}}} | inside a segment
      """)
  void theReaderAndTheSchemaRefuseTheSameFiles(String json, String words) throws IOException {
    assertThat(fitsTheSchema(json)).isFalse();
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(DeclineException.class)
        .hasMessageStartingWith("phax-layers.json:1: ")
        .hasMessageContaining(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n{\"version\": 1,}",
        "\n// note\n{}",
        "{\"parts\": {\"a\": {},\n\"a\": {}}}",
        "{\"parts\":\n{"
      })
  void whatIsNotJsonIsRefusedAtItsLine(String json) {
    assertThatThrownBy(() -> read(json))
        .hasMessageStartingWith("phax-layers.json:2: this is not valid JSON");
  }
}
