package dev.phaxkit.dist;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Run a test only under {@code -Dphax.slow=true}, which {@code .ci/run} sets. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(
    named = "phax.slow",
    matches = "true",
    disabledReason = "needs -Dphax.slow=true")
@interface Slow {}
