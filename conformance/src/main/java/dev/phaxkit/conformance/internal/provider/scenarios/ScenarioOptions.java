package dev.phaxkit.conformance.internal.provider.scenarios;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What to do in a worktree.
 *
 * @param folder the folder of scenarios that the user named, or null for the default one
 * @param rehearse whether to rehearse even if there is no scenario
 */
public record ScenarioOptions(@Nullable Path folder, boolean rehearse) {
  public static final ScenarioOptions DEFAULT = new ScenarioOptions(null, false);
}
