package dev.phaxkit.conformance.internal.cli;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.List;

/** Validate a file that the kit wrote against the schema that it publishes for it. */
public final class OwnSchemas {
  private OwnSchemas() {}

  public static List<?> problems(String name, String json) {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(SchemaCommand.text(name, Release.CURRENT), InputFormat.JSON)
        .validate(json, InputFormat.JSON);
  }
}
