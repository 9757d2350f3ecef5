package dev.phaxkit.core.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class PlanApprovalTest {
  private static final String APPROVAL = "approved:\n  date: 2030-01-31\n  baseline: \"1234e56\"\n";

  @Test
  void aPlanWithNoFrontMatterGetsOne() {
    assertThat(approve("# Title\n"))
        .isEqualTo("---\nstatus: Approved\n" + APPROVAL + "---\n# Title\n");
  }

  @Test
  void anEarlierApprovalIsReplacedAndAllElseStaysAsItWasSaved() {
    String plan =
        "\uFEFF\n---\nsource-spec: null\nStatus: Stale\napproved:\n  date: 2020-01-01\nother:\n  status: mine\n---\nstatus: text\n";

    assertThat(approve(plan.replace("\n", "\r\n")))
        .isEqualTo(
            ("\uFEFF\n---\nstatus: Approved\nsource-spec: null\nother:\n  status: mine\n"
                    + APPROVAL
                    + "---\nstatus: text\n")
                .replace("\n", "\r\n"));
  }

  private static String approve(String plan) {
    return PlanApproval.addTo(plan, LocalDate.of(2030, 1, 31), "1234e56");
  }
}
