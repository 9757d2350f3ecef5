package dev.phaxkit.schemas.architecture;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.Glob;
import java.util.List;

/**
 * A named set of files.
 *
 * @param id a kebab-case slug, which bounds in {@code phax.json} refer to, so keep it stable
 * @param name what the agent is shown
 * @param description one sentence on what the part holds
 * @param globs at least one pattern in the dialect of {@link Glob}
 */
public record Part(String id, String name, String description, List<String> globs) {
  public Part {
    requireNonNull(id, "id");
    requireNonNull(name, "name");
    requireNonNull(description, "description");
    globs = List.copyOf(globs);
  }

  /** Build a part from its globs. */
  public static Part of(String id, String name, String description, String... globs) {
    return new Part(id, name, description, List.of(globs));
  }

  /** Tell whether one of the globs matches a path. */
  public boolean covers(String path) {
    return globs.stream().anyMatch(glob -> Glob.of(glob).matches(path));
  }
}
