package acme;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestEngine;

class JupiterTest {
  @Test
  void theKitRunsOnTheConsumersOwnPlatform() {
    assertEquals(
        System.getProperty("junit.version").replaceFirst("^5", "1"),
        TestEngine.class.getPackage().getImplementationVersion());
  }
}
