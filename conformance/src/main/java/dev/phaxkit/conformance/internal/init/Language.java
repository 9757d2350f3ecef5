package dev.phaxkit.conformance.internal.init;

import dev.phaxkit.schemas.internal.json.Json;

/** What a new provider is written in. */
public enum Language {
  JAVA,
  SH,
  NODE,
  PYTHON;

  @Override
  public String toString() {
    return Json.word(this);
  }
}
