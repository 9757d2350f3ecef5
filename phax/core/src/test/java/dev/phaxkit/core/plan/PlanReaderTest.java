package dev.phaxkit.core.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.schemas.PlannedPhase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanReaderTest {
  static final String PLAN =
      """
      ---
      status: Approved
      source-spec: null
      ---
      # Add invoices

      ## Required commands
      - `mvn verify`

      ## phase-01 — Invoice port {#phase-01-invoice-port}

      **Recommended model:** claude-sonnet-5-5
      **Recommended effort:** medium
      **Assignment reason:** it is small

      Write the port.

      ### Planned files to create
      - `src/port.ts`

      ### Planned files to edit
      - (none)

      ### Optional files that may be edited
      - README.md

      ### Commit subject
      feat: add the port

      ### Commit body
      Because *it* is needed.

      - one
      """;

  private static Plan plan(String markdown) {
    PlanReading reading = PlanReader.read(markdown);
    assertThat(reading.faults()).isEmpty();
    return reading.plan().orElseThrow();
  }

  private static String changed(String from, String to) {
    String old = from.replace("\\n", "\n");
    assertThat(PLAN).contains(old);
    return PLAN.replace(old, to.replace("\\n", "\n"));
  }

  static List<Object> meaning(Plan plan) {
    return List.of(
        plan.title(),
        plan.status(),
        plan.requiredCommands(),
        plan.phases().stream()
            .map(
                p ->
                    List.of(
                        p.id(),
                        p.title(),
                        p.model(),
                        p.effort(),
                        p.assignmentReason(),
                        p.creates(),
                        p.edits(),
                        p.optional(),
                        p.commitMessage()))
            .toList());
  }

  @Test
  void readsEveryField() {
    Plan plan = plan(PLAN);

    assertThat(plan.title()).isEqualTo("Add invoices");
    assertThat(plan.status()).contains(Plan.Status.APPROVED);
    assertThat(plan.requiredCommands()).containsExactly("mvn verify");
    assertThat(plan.phases())
        .containsExactly(
            new Phase(
                "phase-01",
                "Invoice port",
                "claude-sonnet-5-5",
                Effort.MEDIUM,
                Optional.of("it is small"),
                false,
                Optional.empty(),
                List.of("src/port.ts"),
                List.of(),
                List.of("README.md"),
                "feat: add the port",
                "Because *it* is needed.\n\n- one",
                PLAN.substring(PLAN.indexOf("## phase-01")).stripTrailing()));
    assertThat(plan.plannedPhases()).containsExactly(PlannedPhase.of("phase-01", "src/port.ts"));
  }

  @Test
  void aByteOrderMarkAndOtherLineEndsChangeNothing() {
    assertThat(plan("\uFEFF" + PLAN.replace("\n", "\r\n"))).isEqualTo(plan(PLAN));
    assertThat(plan(PLAN.replace('\n', '\r'))).isEqualTo(plan(PLAN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      status: Approved | Status: "approved" # by the team
      source-spec: null | owner:\\n  status: away
      §# Add invoices§ | Add invoices\\n===
      01 — Invoice | 01 - Invoice
      phase-01 — | Phase-01 –
      **Recommended model:** claude-sonnet-5-5 | Recommended Model: `claude-sonnet-5-5`
      **Recommended model:** claude-sonnet-5-5 | __Recommended model__: claude-sonnet-5-5\\
      claude-sonnet-5-5\\n | §claude-sonnet-5-5 §
      effort:** medium | effort:** Medium (it is routine)
      Planned files to create | PLANNED FILES TO CREATE:
      - `src/port.ts` | * `src/port.ts` — the port, see `docs/x.md`
      - `src/port.ts` | 1. ./src//a/../port.ts\\n2. src/port.ts
      - `src/port.ts` | These:\\n\\n- [ ] **`src/port.ts`**\\n  - a remark
      - `src/port.ts` | - [`src/port.ts`](../src/port.ts)
      - (none) | None.
      - (none) | - `none`
      feat: add the port | `feat: add the port`
      feat: add the port | ```\\nfeat: add the port\\n```
      Write the port. | ```\\n## phase-02 — No\\n**Recommended effort:** max\\n```\\n\\n> ## phase-03 — No\\n\\n- ### Commit subject
      Write the port. | §### Notes\\nThe recommended model: any.§
      - one | - one\\n\\n---\\n\\n## Risks\\n\\n### phase-01 — risks
      """)
  void anotherWayToWriteItMeansTheSame(String from, String to) {
    assertThat(meaning(plan(changed(from, to)))).isEqualTo(meaning(plan(PLAN)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pkg/__init__.py",
        "app/[id]/page.tsx",
        "app/(shop)/a.ts",
        "docs/my notes.md",
        "données/été.md"
      })
  void aPathWithoutBackticksIsTakenAsTyped(String path) {
    assertThat(plan(changed("`src/port.ts`", path)).phases().get(0).creates())
        .containsExactly(path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
      status: Approved | status: Ready | 2 | status must be
      source-spec: null | status: Draft | 3 | status twice
      source-spec: null | source-spec: [a] | 3 | a path or null
      null\\n--- | null\\n | 1 | never closed
      §# Add invoices§ | Add invoices | 5 | no title
      phase-01 — | phase-02 — | 10 | should be phase-01
      phase-01 — | phase-1 — | 10 | two digits
      phase-01 — | Phase 1: | 10 | not a phase's heading
      **Recommended model:** claude-sonnet-5-5 | Model: x | 10 | Recommended model
      effort:** medium | effort:** huge | 13 | one of none, off
      effort:** medium | effort:** medium or high | 13 | one word
      Write the port. | Recommended effort: max | 16 | already given at line 13
      `src/port.ts` | /src/port.ts | 19 | absolute
      `src/port.ts` | a/../../port.ts | 19 | inside the working tree
      `src/port.ts` | src\\port.ts | 19 | backslash
      `src/port.ts` | src/ | 19 | not folders
      `src/port.ts` | src/port.ts (new) | 19 | backticks
      `src/port.ts` | src/a.ts, src/b.ts | 19 | backticks
      - `src/port.ts` | src/port.ts | 18 | holds no list
      - (none) | - (none)\\n- a.ts | 22 | alone
      Optional files that may be edited | Planned files to edit | 24 | at line 21
      Commit subject | Subject | 10 | Commit subject
      feat: add the port | <!-- later --> | 27 | one line of text
      - one | ```\\n## phase-02 — Lost | 33 | never closed
      - one | <!--\\n## phase-02 — Lost | 33 | never closed
      - one | §### phase-02 — Lost§ | 33 | level 3
      """)
  void aFaultIsGivenWithItsLine(String from, String to, int line, String words) {
    PlanReading reading = PlanReader.read(changed(from, to));

    assertThat(reading.plan()).isEmpty();
    assertThat(reading.faults())
        .singleElement()
        .asString()
        .startsWith("line " + line + ": ")
        .contains(words);
  }

  @Test
  void everyFaultIsGivenAtOnceWithItsPhase() {
    String second = Plans.phase(1, "gpt-5 huge", "/a", "", "");

    assertThat(PlanReader.read(PLAN + second).faults())
        .extracting(fault -> fault.phase() + " " + fault.line())
        .containsExactly("phase-01 35", "phase-01 38", "phase-01 42");
  }

  @Test
  void anotherEncodingIsNamed() {
    assertThat(
            PlanReader.read("# a\n\ncafé".getBytes(java.nio.charset.StandardCharsets.ISO_8859_1))
                .faults())
        .singleElement()
        .asString()
        .startsWith("line 3: ")
        .contains("UTF-8");
    assertThat(PlanReader.read(PLAN.getBytes(java.nio.charset.StandardCharsets.UTF_16LE)).faults())
        .singleElement()
        .asString()
        .contains("UTF-16");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[", "*a ", "`a", "<a ", "**Recommended", "\u00a0"})
  void inlineProseOfAnyDepthIsSkipped(String opener) {
    assertThat(meaning(plan(changed("Write the port.", opener.repeat(200_000) + "x"))))
        .isEqualTo(meaning(plan(PLAN)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"> ", "- ", "1. "})
  void deepBlocksHideNoLaterHeadingAndEndlessOnesAreRefused(String opener) {
    assertThat(meaning(plan(changed("Write the port.", opener.repeat(15) + "x"))))
        .isEqualTo(meaning(plan(PLAN)));
    assertThat(PlanReader.read(changed("Write the port.", opener.repeat(200_000) + "x")).faults())
        .singleElement()
        .asString()
        .startsWith("line 16: ")
        .contains("nested");
  }

  @Test
  void aNoBreakSpaceAfterAMarkerIsASpace() {
    assertThat(meaning(plan(PLAN.replace("# ", "#\u00a0").replace("- `", "-\u00a0`"))))
        .isEqualTo(meaning(plan(PLAN)));
  }

  @Test
  void aPlanPastALimitIsRefusedByName(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("plan.md"),
            PLAN + "x".repeat(UserFiles.MAX_BYTES - PLAN.getBytes(UTF_8).length));
    assertThat(PlanReader.load(file, "plan.md").title()).isEqualTo("Add invoices");

    Files.writeString(file, "x", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> PlanReader.load(file, "plan.md")).hasMessageContaining("16 MiB");
    assertThat(PlanReader.read(PLAN + "- a\n".repeat(PlanReader.MAX_LINES)).faults())
        .singleElement()
        .asString()
        .contains("200000 lines");
  }

  @Test
  void aStrayFenceThatHidesNothingIsNoFault() {
    assertThat(plan(PLAN + "\n```\n\n").phases()).hasSize(1);
  }
}
