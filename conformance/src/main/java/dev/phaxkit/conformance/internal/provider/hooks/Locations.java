package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every format spells a place as a {@code file} key, so one check serves them all. */
final class Locations {
  static final Check RELATIVE =
      Check.of(
          ProviderRule.RELATIVE_LOCATION,
          session ->
              session.judgeEach(
                  session.samples(),
                  reply ->
                      ProviderRule.RELATIVE_LOCATION.unless(
                          "These are not paths relative to the working tree's root:",
                          notRelative("", requireNonNull(reply.answer())).toList())));

  private static final Pattern NOT_RELATIVE =
      Pattern.compile("^(/|~/|\\.\\./|file:|[A-Za-z]:[/\\\\])");

  private Locations() {}

  private static Stream<Problem> notRelative(String path, Object json) {
    if (json instanceof Map<?, ?> object) {
      return object.entrySet().stream()
          .flatMap(field -> notRelative(path + "." + field.getKey(), field.getValue()));
    }
    if (json instanceof List<?> list) {
      return IntStream.range(0, list.size())
          .boxed()
          .flatMap(i -> notRelative(path + "[" + i + "]", list.get(i)));
    }
    return json instanceof String file
            && path.endsWith(".file")
            && NOT_RELATIVE.matcher(file).find()
        ? Stream.of(new Problem(path.substring(1), file))
        : Stream.empty();
  }
}
