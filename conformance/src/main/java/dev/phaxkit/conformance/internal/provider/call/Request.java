package dev.phaxkit.conformance.internal.provider.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What is written to a provider's stdin.
 *
 * @param locale the value of {@code LC_ALL} for the call, or empty to inherit the caller's locale
 * @param base the commit that a gate step is told to compare with, or empty to tell it none
 */
public record Request(String text, String locale, String base) {
  public static final Request NONE = raw("");

  public static Request of(Object json) {
    return raw(Json.compact(json) + "\n");
  }

  /** Send a text as it is, whether or not it is JSON. */
  public static Request raw(String text) {
    return new Request(text, "", "");
  }

  public Request withoutFinalNewline() {
    return new Request(text.stripTrailing(), locale, base);
  }

  /** Return the same JSON over many lines, indented by two spaces. */
  public Request indented() {
    return new Request(Json.pretty(json()), locale, base);
  }

  public Request inCLocale() {
    return new Request(text, Locales.C, base);
  }

  /** Return it under a UTF-8 locale if it is under the C locale, and the other way round. */
  public Request inOtherLocale() {
    return new Request(text, Locales.opposite(locale), base);
  }

  public Request withBase(String commit) {
    return new Request(text, locale, commit);
  }

  /** Return the variables that the call sets. */
  Map<String, String> variables() {
    Map<String, String> variables =
        new TreeMap<>(Map.of("LC_ALL", locale, Gate.BASE_VARIABLE, base));
    variables.values().removeIf(String::isEmpty);
    return variables;
  }

  /** Give it to a process, which must not inherit the base of a gate that is running the kit. */
  public Launch addTo(Launch launch) {
    return launch
        .input(text.getBytes(UTF_8))
        .environment(all -> all.remove(Gate.BASE_VARIABLE))
        .environment(all -> all.putAll(variables()));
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
