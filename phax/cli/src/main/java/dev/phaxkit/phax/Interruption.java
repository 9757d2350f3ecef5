package dev.phaxkit.phax;

/** What phax prints when SIGINT or SIGTERM ends it, once its child processes have been stopped. */
public final class Interruption {
  private static volatile Runnable message = () -> {};

  private Interruption() {}

  public static void onSignal(Runnable printer) {
    message = printer;
  }

  public static void announce() {
    message.run();
  }
}
