package dev.phaxkit.schemas.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.io.IOException;
import java.util.List;

/** Check that a format's reader and its JSON Schema accept the same documents. */
final class Agreement {
  /** The reader's rules that a published JSON Schema cannot state. */
  private static final List<String> BEYOND_SCHEMA =
      List.of("must be unique", "must not start after its end", "is newer than this phax");

  private final Format<?> format;
  private final Schema schema;

  Agreement(Format<?> format) throws IOException {
    this.format = format;
    this.schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(
                new String(Sample.resource(format.schemaResource()), UTF_8), InputFormat.JSON);
  }

  /** Fail unless both agree, and tell whether the reader accepts the document. */
  boolean check(Object document) throws InvalidJsonException {
    String text = Json.compact(document);
    List<Problem> problems = format.read(Json.parse(text.getBytes(UTF_8))).problems();
    boolean fits =
        problems.stream().allMatch(p -> BEYOND_SCHEMA.stream().anyMatch(p.message()::contains));
    List<?> errors = schema.validate(text, InputFormat.JSON);

    assertThat(errors.isEmpty())
        .as("%s%nreader: %s%nschema: %s", text, problems, errors)
        .isEqualTo(fits);
    return problems.isEmpty();
  }
}
