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

  /** The last level to run. */
  Level level() default Level.EXTENDED;

  /** The upstream releases to be fair to, each in turn. By default, every case runs. */
  String[] releases() default {};

  /** Whether to skip the cases that wait out a whole time limit. */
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
