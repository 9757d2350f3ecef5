package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.json.Json;

/** How hard a model is asked to think, from least to most. */
public enum Effort {
  NONE,
  OFF,
  LOW,
  MEDIUM,
  HIGH,
  XHIGH,
  MAX,
  ULTRACODE,
  ULTRA;

  @Override
  public String toString() {
    return Json.word(this);
  }
}
