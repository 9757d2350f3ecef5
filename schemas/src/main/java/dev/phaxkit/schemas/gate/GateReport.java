package dev.phaxkit.schemas.gate;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** What a gate step with {@code "output": "gate-report"} prints. */
public sealed interface GateReport {
  /** Report a check that ran and has no review note. */
  static GateReport checked(List<Finding> findings) {
    return new Checked(findings, List.of());
  }

  /** Report that the check could not run. */
  static GateReport refused(String reason, String remedy) {
    return new Refused(reason, remedy);
  }

  /** The check ran. Any finding fails the step; review notes go to a person, never to the agent. */
  record Checked(List<Finding> findings, List<ReviewNote> review) implements GateReport {
    public Checked {
      findings = List.copyOf(findings);
      review = List.copyOf(review);
    }
  }

  /** The check could not run, for a reason that no agent can mend. */
  record Refused(String reason, String remedy) implements GateReport {
    public Refused {
      requireNonNull(reason, "reason");
      requireNonNull(remedy, "remedy");
    }
  }

  /** Something for a person to look at when the run ends. */
  record ReviewNote(String owner, String note) {
    public ReviewNote {
      requireNonNull(owner, "owner");
      requireNonNull(note, "note");
    }
  }
}
