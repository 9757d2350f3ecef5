package dev.phaxkit.phax.config;

/** A hook's command, and the layer that declares it. */
public record Declaration(Command command, String layer) {}
