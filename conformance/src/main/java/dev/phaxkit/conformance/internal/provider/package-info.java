/**
 * The provider side of the kit. This package holds the rules. Each package below it uses only those
 * before it: call, judge, checks, then recorded, generated, hooks and scenarios.
 */
@NullMarked
package dev.phaxkit.conformance.internal.provider;

import org.jspecify.annotations.NullMarked;
