package dev.phaxkit.benchmark;

/**
 * Hold one run's cost. CPU time includes its children, and memory is that of its largest process.
 */
record Sample(double wallMillis, double cpuMillis, double peakMegabytes) {}
