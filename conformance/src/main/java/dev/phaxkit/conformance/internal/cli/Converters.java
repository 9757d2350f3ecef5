package dev.phaxkit.conformance.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.time.Duration;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Read the values of options. */
final class Converters {
  private static final Pattern DURATION = Pattern.compile("(\\d{1,7}(?:\\.\\d{1,3})?)(ms|s|m|)");

  private Converters() {}

  static <E extends Enum<E>> E constant(E[] constants, String word) {
    String bare = word.replace("-", "");
    return Stream.of(constants)
        .filter(constant -> Json.word(constant).replace("-", "").equalsIgnoreCase(bare))
        .findFirst()
        .orElseThrow(
            () ->
                new TypeConversionException(
                    Text.quote(word)
                        + " is not one of "
                        + Stream.of(constants).map(Json::word).collect(joining(", "))));
  }

  static <T> ITypeConverter<T> of(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (CannotTestException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }

  static Duration duration(String text) {
    Matcher parts = DURATION.matcher(text);
    long millis =
        !parts.matches()
            ? 0
            : Math.round(
                Double.parseDouble(parts.group(1))
                    * switch (parts.group(2)) {
                      case "ms" -> 1;
                      case "m" -> 60_000;
                      default -> 1000;
                    });
    if (millis == 0) {
      throw new TypeConversionException(
          Text.quote(text) + " is not a time above zero, such as 5, 5s or 500ms");
    }
    return Duration.ofMillis(millis);
  }
}
