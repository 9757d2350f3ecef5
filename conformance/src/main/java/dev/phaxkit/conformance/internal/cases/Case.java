package dev.phaxkit.conformance.internal.cases;

import java.util.function.Supplier;

/**
 * One test. Building it starts no process.
 *
 * @param id a static path, such as {@code architecture/stamp/newer}
 * @param rule the id of the rule that it tests
 * @param body throws only if the case could not be tested
 */
public record Case(String id, String rule, Lane lane, Supplier<Verdict> body) {}
