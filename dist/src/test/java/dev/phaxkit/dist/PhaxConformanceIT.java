package dev.phaxkit.dist;

import dev.phaxkit.conformance.HostConformance;
import dev.phaxkit.conformance.Level;

@HostConformance(command = "bin/phax", level = Level.EXTENDED)
class PhaxConformanceIT {}
