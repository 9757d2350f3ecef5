package dev.phaxkit.conformance.internal.provider.call;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * How a call differs from the one that phax makes.
 *
 * @param wrapper a command that runs the provider, such as a sandbox, or nothing
 */
public record Conditions(List<String> wrapper, Consumer<Map<String, String>> environment) {
  public static final Conditions USUAL = new Conditions(List.of(), variables -> {});
}
