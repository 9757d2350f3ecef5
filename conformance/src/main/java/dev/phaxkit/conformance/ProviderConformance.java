package dev.phaxkit.conformance;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Run the provider checks, each as a test of the annotated class.
 *
 * <p>They run from the git root above the module, where relative paths start too. A warning passes
 * with a report entry, unless {@link #strict} is set.
 *
 * <pre>{@code
 * @ProviderConformance(hook = Hook.ARCHITECTURE, command = "node tools/architecture.mjs")
 * class ArchitectureProviderTest {}
 *
 * @ProviderConformance // every hook in phax.json
 * class ProvidersTest {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Testable
public @interface ProviderConformance {
  /** The hooks to check. By default, every one that the repository's config declares. */
  Hook[] hook() default {};

  /** The provider's command, split on whitespace. By default, the one in the config. */
  String command() default "";

  /** Instead of a command, a class to run in a child JVM, with the hook's name as its argument. */
  Class<?> main() default void.class;

  /**
   * The upstream releases to judge as, each as {@code --release} takes it. By default, this
   * project's phax.
   */
  String[] releases() default {};

  /** Whether a warning fails. */
  boolean strict() default false;

  /** Whether to call each provider only twice, which checks less. */
  boolean quick() default false;

  /** A wait in seconds that is shorter than phax's own limit, or 0 for that limit. */
  int timeoutSeconds() default 0;

  /**
   * A folder of scenarios: small changes, each with the findings that it must draw. By default,
   * {@code phax-scenarios} at the repository's root, if it exists.
   */
  String scenarios() default "";

  /**
   * Whether to also call the providers in a fresh worktree, after {@code commands.setup}, as a run
   * does. With scenarios this is always done.
   */
  boolean rehearse() default false;

  /**
   * Whether to prove that the gate can fail, instead of checking the providers. Faults are planted
   * in each project, in a fresh worktree, and the gate is run on each. Only {@link #strict}, {@link
   * #only}, {@link #skip}, {@link #baseline} and {@link #reports} apply.
   */
  boolean canaries() default false;

  /** A plan to make the requests from. */
  String plan() default "";

  /** A folder of recorded cases. {@code -Dphax.conformance.update=true} rewrites their goldens. */
  String cases() default "";

  /** How many awkward requests to generate for each hook. */
  int generate() default 0;

  /** The seed of the generated requests. It is fixed, so that a build is repeatable. */
  long seed() default 1;

  /** A folder in which to save a generated request that fails, as a case. */
  String save() default "";

  /** Globs over case ids: run only these. */
  String[] only() default {};

  /** Globs over case ids: leave these out. */
  String[] skip() default {};

  /** A file that lists the known failures. */
  String baseline() default "";

  /** A folder for the JSON, JUnit XML and HTML reports, which are named after the class. */
  String reports() default "";
}
