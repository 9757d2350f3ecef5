package dev.phaxkit.core.config;

import java.util.List;

/** One entry of {@code gateProfiles}, and the layer that declares it. It has at least one step. */
public record GateProfile(String id, List<GateStep> steps, String layer) {}
