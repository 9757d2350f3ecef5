package dev.phaxkit.conformance.internal.rules;

import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;

/**
 * A provider with one fault, and the finding that it must get.
 *
 * @param cases a glob over the case ids that must all report it, which starts with the hook
 * @param message a part of what each of them must say
 * @param script sh, on top of the functions in {@code broken-providers.sh}
 * @param setup sh to run in the repository once the provider is written, or empty
 * @param arguments further arguments of {@code check}
 */
public record BrokenProvider(
    String rule,
    String cases,
    String message,
    String script,
    String setup,
    List<String> arguments) {
  public static List<BrokenProvider> all() {
    return Resources.json(
        "/dev/phaxkit/conformance/broken-providers.json",
        file -> file.get("providers").list(node -> node.object(BrokenProvider::read)));
  }

  public String describe() {
    return setup.isEmpty() ? script : script + "  # after " + setup;
  }

  public String hook() {
    return cases.substring(0, cases.indexOf('/'));
  }

  private static BrokenProvider read(Fields entry) {
    return new BrokenProvider(
        "provider/" + entry.text("rule"),
        entry.text("cases"),
        entry.text("message"),
        entry.text("script"),
        entry.find("setup").map(Node::text).orElse(""),
        entry.find("arguments").map(Node::texts).orElse(List.of()));
  }
}
