package dev.phaxkit.dist;

import dev.phaxkit.conformance.HostConformance;
import dev.phaxkit.conformance.Level;
import org.junit.jupiter.api.Tag;

/** Every host case, against this project's phax. */
@Tag("slow")
@HostConformance(command = "bin/phax", level = Level.EXTENDED)
class PhaxConformanceIT {}
