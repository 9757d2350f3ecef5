package dev.phaxkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
  private static final Provider STEP = Provider.diagnostics(List::of);
  private static final Provider BOTH = STEP.and(Provider.planAuditor(request -> List.of()));

  @Test
  void theFirstArgumentChoosesTheHook() {
    assertThat(BOTH.call("", "diagnostics").stdout()).isEqualTo("{\"diagnostics\":[]}\n");
    assertThat(BOTH.call("{" + Requests.PHASES + "}", "plan-auditor", "--deep").stdout())
        .isEqualTo("{\"findings\":[]}\n");
  }

  @Test
  void aMissingOrUnknownNameListsTheHooksServed() {
    String choices = ": the first argument must be one of diagnostics, plan-auditor\n";

    assertThat(BOTH.call("")).isEqualTo(new Reply(2, "", "no hook was named" + choices));
    assertThat(BOTH.call("", "planAuditor"))
        .isEqualTo(new Reply(2, "", "cannot serve \"planAuditor\"" + choices));
  }

  @Test
  void aLoneHookTakesItsNameNoArgumentOrTheProgramsOwn() {
    assertThat(List.of(STEP.call(""), STEP.call("", "diagnostics"), STEP.call("", "--fast")))
        .containsOnly(Requests.answer("{\"diagnostics\":[]}"));
  }

  @Test
  void aLoneHookDoesNotAnswerForAnother() {
    assertThat(STEP.call("", "orient").exitCode()).isEqualTo(2);
    assertThat(STEP.call("", "acceptance").exitCode()).isEqualTo(2);
  }

  @Test
  void aHookCannotBeServedTwice() {
    assertThatThrownBy(() -> BOTH.and(STEP)).hasMessage("The diagnostics hook is served twice");
  }
}
