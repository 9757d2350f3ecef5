package dev.phaxkit.conformance.internal.provider.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Optional;

/**
 * What is written to a provider's stdin.
 *
 * @param locale the value of {@code LC_ALL} for the call, or empty to inherit the caller's locale
 */
public record Request(String text, String locale) {
  public static final Request NONE = raw("");

  public static Request of(Object json) {
    return raw(Json.compact(json) + "\n");
  }

  /** Send a text as it is, whether or not it is JSON. */
  public static Request raw(String text) {
    return new Request(text, "");
  }

  public Request withoutFinalNewline() {
    return new Request(text.stripTrailing(), locale);
  }

  /** Return the same JSON over many lines, indented by two spaces. */
  public Request indented() {
    return new Request(Json.pretty(json()), locale);
  }

  public Request inCLocale() {
    return new Request(text, Locales.C);
  }

  /** Return it under a UTF-8 locale if it is under the C locale, and the other way round. */
  public Request inOtherLocale() {
    return new Request(text, Locales.opposite(locale));
  }

  /** Read it in a format. A request that a user recorded or typed may not be valid in it. */
  public <T> Optional<T> as(Format<T> format) {
    return format.read(json()).value();
  }

  /** Return it parsed, or JSON null if it is not JSON. */
  public Object json() {
    try {
      return Json.parse(text.getBytes(UTF_8));
    } catch (InvalidJsonException e) {
      return Json.NULL;
    }
  }
}
