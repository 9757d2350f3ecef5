package dev.phaxkit.conformance;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Run the host cases against a phax executable, each as a test of the annotated class.
 *
 * <p>Relative paths start at the git root above the module.
 *
 * <pre>{@code
 * @HostConformance(command = "bin/phax", level = Level.COMPAT)
 * class PhaxTest {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Testable
public @interface HostConformance {
  /** The phax to test, split on whitespace. */
  String command();

  /** Runs the cases of this level and of the levels before it. */
  Level level() default Level.EXTENDED;

  /**
   * Runs the cases once for each of these upstream releases, leaving out the features that a
   * release does not have. With none, the cases for this project's phax run.
   */
  String[] releases() default {};

  /** Whether to skip the cases that wait for a time limit to pass. */
  boolean quick() default false;

  /** A folder of fixtures to run instead of the packaged ones. */
  String cases() default "";

  /** Globs over case ids: run only these. */
  String[] only() default {};

  /** Globs over case ids: leave these out. */
  String[] skip() default {};

  /** A file that lists the known failures. */
  String baseline() default "";

  /** A folder for the JSON, JUnit XML and HTML reports, which are named after the class. */
  String reports() default "";
}
