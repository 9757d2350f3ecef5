package dev.phaxkit.conformance.internal.engine;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import java.util.function.Consumer;
import org.junit.platform.engine.DiscoverySelector;

/** Select a suite that is already built, as the command line does, and hear how it goes. */
public record SuiteSelector(Suite suite, Consumer<Result> onResult, Consumer<SuiteRun> onEnd)
    implements DiscoverySelector {}
