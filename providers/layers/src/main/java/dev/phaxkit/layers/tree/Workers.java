package dev.phaxkit.layers.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;

/**
 * Work through a list on every core. A parallel stream takes longer to start than small jobs do.
 */
public final class Workers {
  private static final int ITEMS_PER_THREAD = 24;

  private Workers() {}

  /**
   * Return a result for each item, in the items' order.
   *
   * @param work is given a buffer that is its thread's own
   */
  public static <T, R> List<R> map(List<T> items, BiFunction<T, SourceBytes, R> work) {
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    if (items.isEmpty()) {
      return results;
    }
    // The first item goes alone. If two threads reach a new lambda at once, one has to generate it.
    results.set(0, work.apply(items.get(0), new SourceBytes()));
    AtomicInteger next = new AtomicInteger(1);
    Throwable[] failure = new Throwable[1];
    Runnable drain =
        () -> {
          SourceBytes buffer = new SourceBytes();
          try {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
              results.set(i, work.apply(items.get(i), buffer));
            }
          } catch (RuntimeException | Error e) {
            failure[0] = e;
            next.set(items.size());
          }
        };
    int cores = Runtime.getRuntime().availableProcessors();
    List<Thread> helpers = new ArrayList<>();
    for (int i = 1; i < Math.min(cores, items.size() / ITEMS_PER_THREAD); i++) {
      Thread helper = new Thread(drain);
      helpers.add(helper);
      helper.start();
    }
    drain.run();
    helpers.forEach(Workers::await);
    if (failure[0] instanceof RuntimeException e) {
      throw e;
    }
    if (failure[0] instanceof Error e) {
      throw e;
    }
    return results;
  }

  private static void await(Thread helper) {
    try {
      helper.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while reading the sources", e);
    }
  }
}
