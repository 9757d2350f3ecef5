package dev.phaxkit.schemas.internal.format;

/** The format of a request, paired with the format in which it must be answered. */
public record Exchange<Q, A>(Format<Q> request, Format<A> answer) {}
