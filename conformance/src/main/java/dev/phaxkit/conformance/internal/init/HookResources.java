package dev.phaxkit.conformance.internal.init;

import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.Optional;

/** Read the files in a hook's own resource folder. */
final class HookResources {
  private HookResources() {}

  static String text(HookSpec hook, String name) {
    return Resources.text(path(hook, name));
  }

  /** Read a file that only some hooks have. */
  static Optional<String> find(HookSpec hook, String name) {
    return Optional.ofNullable(HookResources.class.getResource(path(hook, name)))
        .map(found -> text(hook, name));
  }

  private static String path(HookSpec hook, String name) {
    return "/dev/phaxkit/conformance/hooks/" + hook.id() + "/" + name;
  }
}
