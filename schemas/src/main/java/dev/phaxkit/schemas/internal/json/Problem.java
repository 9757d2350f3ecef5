package dev.phaxkit.schemas.internal.json;

/** One thing wrong with a document, at a field path such as {@code parts[0].globs[1]}. */
public record Problem(String path, String message) {
  @Override
  public String toString() {
    return path.isEmpty() ? message : path + ": " + message;
  }
}
