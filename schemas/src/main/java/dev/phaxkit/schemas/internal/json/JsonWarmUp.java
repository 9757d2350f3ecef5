package dev.phaxkit.schemas.internal.json;

import java.math.BigDecimal;

/**
 * Set {@code BigDecimal} up on another core, while a tool reads its arguments and starts git.
 * Jackson's parser needs that class, which on JDK 25 takes a third as long to set up as the JVM.
 */
public final class JsonWarmUp extends Thread {
  private JsonWarmUp() {
    super("phax-json-warm-up");
    setDaemon(true);
  }

  public static void begin() {
    new JsonWarmUp().start();
  }

  @Override
  public void run() {
    BigDecimal unused = BigDecimal.valueOf(0);
  }
}
