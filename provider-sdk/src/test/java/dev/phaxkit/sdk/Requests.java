package dev.phaxkit.sdk;

/** Requests as phax writes them. */
final class Requests {
  static final String SCHEMAS = "https://docs.phax.run/schemas/";
  static final String PHASES =
      "\"phases\":[{\"id\":\"phase-01\",\"files\":[\"a\"]},{\"id\":\"phase-02\",\"files\":[\"b\"]}]";
  static final String WHOLE = stamped("architecture-request/0.26.0", "\"files\":null");
  static final String GATE =
      stamped(
          "gate-request/0.20.0",
          "\"phase\":\"phase-02\",\"base\":\"" + "a".repeat(40) + "\",\"terminal\":true," + PHASES);

  private Requests() {}

  static String stamped(String shape, String fields) {
    return "{\"$schema\":\"" + SCHEMAS + shape + ".json\"," + fields + "}";
  }

  static Reply answer(String json) {
    return new Reply(0, json + "\n", "");
  }
}
