package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.schemas.internal.hook.HookSpec;

/** The part that a provider plays in a scenario. */
enum Role {
  /** A gate step. All of them are judged together. */
  STEP,
  /** The acceptance provider, which is judged as a step is, in the scenarios that are for it. */
  ACCEPTANCE,
  BRIEF,
  /** A provider that reports no findings about files, and only has to answer. */
  BYSTANDER;

  static Role of(Subject subject) {
    HookSpec hook = subject.spec();
    if (hook.answerDescribesTree()) {
      return hook.configKey().isEmpty() ? STEP : ACCEPTANCE;
    }
    return hook.fieldAboutTheTree().isPresent() ? BRIEF : BYSTANDER;
  }

  boolean isInGate() {
    return this == STEP || this == ACCEPTANCE;
  }
}
