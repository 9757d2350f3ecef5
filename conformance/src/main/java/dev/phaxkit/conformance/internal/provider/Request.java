package dev.phaxkit.conformance.internal.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;

/**
 * What is written to a provider's stdin.
 *
 * @param cLocale whether the provider runs under {@code LC_ALL=C}
 */
public record Request(String text, boolean cLocale) {
  public static final Request NONE = new Request("", false);

  public static Request of(Object json) {
    return new Request(Json.compact(json) + "\n", false);
  }

  public Request withoutFinalNewline() {
    return new Request(text.stripTrailing(), cLocale);
  }

  /** Return a request that the kit made, typed. */
  public <T> T as(Format<T> format) {
    return format.read(json()).value().orElseThrow();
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
