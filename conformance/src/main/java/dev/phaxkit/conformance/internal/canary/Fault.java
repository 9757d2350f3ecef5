package dev.phaxkit.conformance.internal.canary;

/**
 * A kind of canary. The failing test comes first, since its outcome helps to explain the others'.
 */
enum Fault {
  TEST("a failing test"),
  LOAD("code that cannot load or compile"),
  TYPES("a type error");

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }
}
