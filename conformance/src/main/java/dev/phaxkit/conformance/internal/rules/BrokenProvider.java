package dev.phaxkit.conformance.internal.rules;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;

/**
 * A provider with one fault, and the finding that it must get. Those of a hook are listed in the
 * resource {@code hooks/<id>/broken-providers.json}.
 *
 * @param cases a glob over the case ids that must all report it, which starts with the hook
 * @param message a part of what each of them must say
 * @param script sh, which may call the functions of {@link #functions}
 * @param setup sh to run in the repository once the provider is written, or empty
 * @param arguments further arguments of {@code check}
 * @param slow whether showing the fault takes many seconds
 */
public record BrokenProvider(
    String rule,
    String cases,
    String message,
    String script,
    String setup,
    List<String> arguments,
    boolean slow) {
  private static final String FOLDER = "/dev/phaxkit/conformance/hooks/";

  public static List<BrokenProvider> all() {
    return Hooks.ALL.stream().flatMap(hook -> of(hook).stream()).toList();
  }

  /**
   * Return sh functions from which a correct provider of any hook is made, as {@code take; sound}.
   */
  public static String functions() {
    return Hooks.ALL.stream()
        .map(hook -> Resources.text(FOLDER + hook.id() + "/sound.sh"))
        .collect(joining("", Resources.text(FOLDER + "sound.sh"), ""));
  }

  public String describe() {
    return setup.isEmpty() ? script : script + "  # after " + setup;
  }

  public String hook() {
    return cases.substring(0, cases.indexOf('/'));
  }

  private static List<BrokenProvider> of(HookSpec hook) {
    return Resources.json(
        FOLDER + hook.id() + "/broken-providers.json",
        file -> file.get("providers").list(node -> node.object(entry -> read(hook, entry))));
  }

  private static BrokenProvider read(HookSpec hook, Fields entry) {
    return new BrokenProvider(
        "provider/" + entry.text("rule"),
        hook.id() + "/" + entry.text("cases"),
        entry.text("message"),
        entry.text("script"),
        entry.find("setup").map(Node::text).orElse(""),
        entry.find("arguments").map(Node::texts).orElse(List.of()),
        entry.find("slow").map(Node::bool).orElse(false));
  }
}
