package dev.phaxkit.conformance.internal.provider.call;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * How a call departs from the one that phax makes.
 *
 * @param wrapper the words before the provider's command
 */
public record Conditions(List<String> wrapper, Consumer<Map<String, String>> environment) {
  public static final Conditions USUAL = new Conditions(List.of(), variables -> {});
}
