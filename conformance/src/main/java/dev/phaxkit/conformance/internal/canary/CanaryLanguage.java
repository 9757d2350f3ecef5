package dev.phaxkit.conformance.internal.canary;

import dev.phaxkit.core.project.Ecosystem;
import java.util.Optional;

/**
 * Knows where a fault goes in one language's project, and how to write it. Canaries are added to
 * files that exist, so they inherit a licence header, imports and a name that the build already
 * picks up.
 */
interface CanaryLanguage {
  /**
   * Return a canary, if the project has a file that suits one.
   *
   * @param marker words that only this canary holds
   */
  Optional<Canary> plan(Fault fault, ProjectFiles files, String marker);

  static CanaryLanguage of(Ecosystem ecosystem) {
    return switch (ecosystem) {
      case NODE -> new ScriptCanaries();
      case PYTHON -> new PythonCanaries();
      case GO -> new GoCanaries();
      case CARGO -> new RustCanaries();
      case MAVEN, GRADLE -> new JvmCanaries();
    };
  }
}
