package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.layout.Languages;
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
        .getSchema(Main.resource("rules-2.schema.json"))
        .validate(json, InputFormat.JSON)
        .isEmpty();
  }

  @Test
  void everyKeyIsReadFromAFileAsWindowsSavesIt() throws IOException {
    String json =
        """
        {"$schema": "x", "parts": {
          "a": {"description": "Café.", "globs": ["a/**"], "planned": true, "mayUse": [], "mayNotImport": ["@a/b.c"], "notes": ["n"], "mustContain": ["**/.a"]}
        }, "version": 2, "tolerate": "existing", "languages": ["go"]}""";

    assertThat(fitsTheSchema(json)).isTrue();
    assertThat(read("\uFEFF" + json.replace("\n", "\r\n")))
        .containsExactly(
            new PartRules(
                "a",
                2,
                Optional.of("Café."),
                List.of("a/**"),
                true,
                Optional.of(Set.of()),
                List.of("@a/b.c"),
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
      {"version": 3, "parts": {}} | version must be the number 2
      {"version": 2, "parts": {}, "languages": ["java"]} | some of jvm, typescript
      {"version": 2, "parts": {"a": {"planned": 1}}} | true or false
      {"version": 2, "parts": {"a": {"mayNotImport": ["./db"]}}} | is not the name of a library
      {"version": 2} | parts is missing
      {"version": 2, "parts": []} | parts must be an object
      {"version": 2, "parts": {}, "part": 1} | "part" is not a key
      {"version": 2, "parts": {"Core": {}}} | "Core" is not a part
      {"version": 2, "parts": {"a": {"mayuse": []}}} | use description, globs, planned
      {"version": 2, "parts": {"a": {"mayUse": "b"}}} | mayUse must be a list
      {"version": 2, "parts": {"a": {"notes": [" "]}}} | not blank
      {"version": 2, "parts": {"a": {"mayNotImport": ["org.*"]}}} | with no wildcard
      {"version": 2, "parts": {}, "tolerate": "all"} | tolerate must be
      {"version": 2, "parts": {"a": {"globs": ["a/"]}}} | ends with /
      {"version": 2, "parts": {"a": {"mustContain": ["**.md"]}}} | inside a segment
      """)
  void theReaderAndTheSchemaRefuseTheSameFiles(String json, String words) throws IOException {
    assertThat(fitsTheSchema(json)).isFalse();
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(DeclineException.class)
        .hasMessageStartingWith("phax-layers.json:1: ")
        .hasMessageContaining(words);
  }

  @Test
  void everyLanguageCanBeListed() throws IOException {
    for (SourceLanguage language : Languages.all()) {
      String json = "{\"version\": 2, \"languages\": [\"" + language.id() + "\"], \"parts\": {}}";
      assertThat(fitsTheSchema(json)).isTrue();
      assertThat(read(json)).isEmpty();
    }
  }

  @Test
  void versionOneHasNoneOfTheNewerKeysWhereverItsVersionStands() {
    assertThatThrownBy(() -> read("{\"parts\": {\"a\": {\n\"planned\": true}}, \"version\": 1}"))
        .hasMessageStartingWith("phax-layers.json:2: version 1 does not have planned");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n{\"version\": 2,}",
        "\n// note\n{}",
        "{\"parts\": {\"a\": {},\n\"a\": {}}}",
        "{\"parts\":\n{"
      })
  void whatIsNotJsonIsRefusedAtItsLine(String json) {
    assertThatThrownBy(() -> read(json))
        .hasMessageStartingWith("phax-layers.json:2: this is not valid JSON");
  }
}
