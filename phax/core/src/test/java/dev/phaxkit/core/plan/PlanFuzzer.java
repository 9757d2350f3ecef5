package dev.phaxkit.core.plan;

import java.util.List;
import java.util.stream.Stream;

/** Fuzz a plan. Run it with {@code bin/fuzz}. */
public final class PlanFuzzer {
  private PlanFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    PlanReading reading = PlanReader.read(input);
    if (reading.plan().isPresent() != reading.faults().isEmpty()) {
      throw new AssertionError("A reading must hold a plan or its faults");
    }
    for (Phase phase : reading.plan().map(Plan::phases).orElse(List.of())) {
      for (String file : phase.filesWithOptional()) {
        if (Stream.of("//", "/./", "/../").anyMatch(("/" + file + "/")::contains)) {
          throw new AssertionError("A planned path is not normal: " + file);
        }
      }
    }
  }
}
