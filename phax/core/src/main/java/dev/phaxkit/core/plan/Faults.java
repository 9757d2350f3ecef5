package dev.phaxkit.core.plan;

import dev.phaxkit.core.plan.PlanFault.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gather the faults of one plan. */
final class Faults {
  private static final int MAX = 1000;

  private final List<PlanFault> all;
  private final Kind kind;
  private final @Nullable String phase;

  Faults() {
    this(new ArrayList<>(), Kind.STRUCTURE, null);
  }

  private Faults(List<PlanFault> all, Kind kind, @Nullable String phase) {
    this.all = all;
    this.kind = kind;
    this.phase = phase;
  }

  /** Return a view of the same list that adds faults as belonging to a phase. */
  Faults in(String id) {
    return new Faults(all, kind, id);
  }

  /** Return a view of the same list that adds faults of another kind. */
  Faults of(Kind other) {
    return new Faults(all, other, phase);
  }

  void add(int line, String message) {
    if (all.size() < MAX) {
      all.add(new PlanFault(kind, line, phase, message));
    } else if (all.size() == MAX) {
      String more = "there are more faults; fix the first " + MAX + " to see them";
      all.add(new PlanFault(Kind.STRUCTURE, line, null, more));
    }
  }

  List<PlanFault> byLine() {
    return all.stream().sorted(Comparator.comparingInt(PlanFault::line)).toList();
  }
}
