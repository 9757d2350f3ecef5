package acme;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.ProviderConformance;

@ProviderConformance(hook = Hook.ARCHITECTURE, main = Architecture.class)
class ArchitectureTest {}
