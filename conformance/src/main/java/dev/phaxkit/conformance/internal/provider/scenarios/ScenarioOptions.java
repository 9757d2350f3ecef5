package dev.phaxkit.conformance.internal.provider.scenarios;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to do in a worktree.
 *
 * @param folder the folder of scenarios that the user named, or null for the default one
 * @param rehearse whether to rehearse even if there is no scenario
 */
public record ScenarioOptions(@Nullable Path folder, boolean rehearse) {
  public static final ScenarioOptions DEFAULT = new ScenarioOptions(null, false);

  /** Return the arguments that give {@code check} these options again. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>(rehearse ? List.of("--rehearse") : List.of());
    if (folder != null) {
      words.addAll(List.of("--scenarios", folder.toString()));
    }
    return words;
  }
}
