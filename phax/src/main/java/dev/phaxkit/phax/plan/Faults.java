package dev.phaxkit.phax.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gather the faults of one plan. */
final class Faults {
  private static final int MAX = 1000;

  private final List<PlanFault> all;
  private final @Nullable String phase;

  Faults() {
    this(new ArrayList<>(), null);
  }

  private Faults(List<PlanFault> all, @Nullable String phase) {
    this.all = all;
    this.phase = phase;
  }

  /** Return a view that files what it is given under a phase. */
  Faults in(String id) {
    return new Faults(all, id);
  }

  void add(int line, String message) {
    if (all.size() < MAX) {
      all.add(new PlanFault(line, phase, message));
    } else if (all.size() == MAX) {
      all.add(
          new PlanFault(line, null, "more faults follow; mend the first " + MAX + " to see them"));
    }
  }

  List<PlanFault> byLine() {
    return all.stream().sorted(Comparator.comparingInt(PlanFault::line)).toList();
  }
}
