package dev.phaxkit.conformance.internal.host;

import java.util.List;
import java.util.Optional;

/** A rule, with the cases that test it and the broken host that they must catch. */
record RuleFixtures(HostRule rule, List<Fixture> cases, Optional<BrokenHost> broken) {}
