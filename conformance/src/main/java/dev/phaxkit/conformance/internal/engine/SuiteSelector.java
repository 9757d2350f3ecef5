package dev.phaxkit.conformance.internal.engine;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import java.util.function.Consumer;
import org.junit.platform.engine.DiscoverySelector;

/**
 * Selects a suite that the command line has built, with callbacks for each result and for the end.
 */
public record SuiteSelector(Suite suite, Consumer<Result> onResult, Consumer<SuiteRun> onEnd)
    implements DiscoverySelector {}
