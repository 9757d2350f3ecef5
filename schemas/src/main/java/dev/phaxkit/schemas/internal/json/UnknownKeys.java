package dev.phaxkit.schemas.internal.json;

/** What a reader does with a key that it did not ask for. */
public enum UnknownKeys {
  REFUSED,
  IGNORED
}
