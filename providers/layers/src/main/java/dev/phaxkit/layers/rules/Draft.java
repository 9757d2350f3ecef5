package dev.phaxkit.layers.rules;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.architecture.Part;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import tools.jackson.core.io.JsonStringEncoder;

/** Write a first rules file, which pins today's parts and allows today's dependencies. */
public final class Draft {
  private Draft() {}

  public static String of(
      List<Part> parts, boolean tolerateExisting, Function<String, Collection<String>> uses) {
    String entries =
        parts.stream()
            .map(
                part ->
                    "\n    \""
                        + part.id()
                        + "\": {\n      \"globs\": "
                        + list(part.globs())
                        + ",\n      \"mayUse\": "
                        + list(uses.apply(part.id()))
                        + "\n    }")
            .collect(joining(","));
    return "{\n  \"version\": "
        + RulesFile.VERSION
        + (tolerateExisting ? ",\n  \"tolerate\": \"existing\"" : "")
        + ",\n  \"parts\": {"
        + entries
        + "\n  }\n}\n";
  }

  private static String list(Collection<String> texts) {
    return texts.stream().map(Draft::quote).collect(joining(", ", "[", "]"));
  }

  /** Write a JSON string, which is a YAML string too. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }
}
