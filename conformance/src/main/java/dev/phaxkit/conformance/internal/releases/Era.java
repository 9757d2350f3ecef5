package dev.phaxkit.conformance.internal.releases;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Node;
import org.jspecify.annotations.Nullable;

/**
 * The upstream releases in which a hook was answered in one format.
 *
 * @param until the first release that no longer reads it, or null
 * @param moveTo the hook that took its place, or null
 */
public record Era(Release from, @Nullable Release until, String answer, @Nullable Hook moveTo) {
  boolean holds(Release release) {
    return !from.isAfter(release) && (until == null || until.isAfter(release));
  }

  static Era read(Fields era) {
    return new Era(
        release(era.get("from")),
        era.find("until").map(Era::release).orElse(null),
        era.text("answer"),
        era.find("moveTo").map(hook -> hook.constant(Hook.values())).orElse(null));
  }

  static Release release(Node node) {
    return Release.parse(node.text()).orElseThrow();
  }
}
