package dev.phaxkit.conformance.internal.provider.scenarios;

import java.util.EnumSet;

/** The calls that one provider can get in a scenario. */
enum ScenarioCall {
  BEFORE_SETUP,
  WITHOUT_CHANGE,
  /** The scenario's own call. */
  WITH_CHANGE,
  OTHER_LOCALE,
  /** The same call once more, made only if the other locale got another answer. */
  AGAIN,
  /** A blank line is at the top of each file that has a finding. */
  LINES_MOVED,
  /** A file that has a finding has a copy beside it. */
  WITH_COPY,
  /** A brief for names that start like those of the findings' files and folders. */
  SIBLINGS,
  /** A brief for the findings' folders, outside a phase. */
  FOLDERS,
  /** A brief for the phase's own files. */
  PHASE_FILES,
  /** An architecture report for the paths under {@code parts}. */
  PARTS,

  /** The change is taken back. */
  UNDONE,
  /** This and the next two are made only to learn why a finding is missing. */
  STAGED,
  COMMITTED,
  MAIN_CHECKOUT;

  /** Tell whether the provider's own checks read the answer. The kit's changes may break a rule. */
  boolean isEvidence() {
    return EnumSet.of(WITHOUT_CHANGE, WITH_CHANGE, FOLDERS, PHASE_FILES, PARTS).contains(this);
  }
}
