package dev.phaxkit.core.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PlanPropertiesTest {
  @Provide
  Arbitrary<List<List<String>>> phases() {
    return Arbitraries.strings()
        .withChars("ab_*[]() é#-")
        .ofMinLength(1)
        .ofMaxLength(6)
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(names -> "x" + String.join("/", names).replace(' ', '~') + ".ts")
        .list()
        .uniqueElements()
        .ofMaxSize(4)
        .list()
        .ofMinSize(1)
        .ofMaxSize(12);
  }

  @Property(seed = "31", tries = 200)
  void writtenPathsAreReadBack(@ForAll("phases") List<List<String>> phases) {
    Plan plan =
        Plans.of(
            IntStream.range(0, phases.size())
                .mapToObj(
                    i -> Plans.phase(i + 1, "gpt-5 low", String.join(" ", phases.get(i)), "", ""))
                .toArray(String[]::new));

    assertThat(plan.phases().stream().map(Phase::creates).toList()).isEqualTo(phases);
  }

  @Property(seed = "32", tries = 2000)
  void aDamagedPlanIsReadOrHasFaultsWithinItsLines(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> pieces =
        List.of(
            "\n",
            "#",
            "## ",
            "---\n",
            "```",
            "`",
            "- ",
            "> ",
            "    ",
            "**",
            ":",
            "\t",
            "[a]: b\n",
            "===\n",
            "<!--",
            "{#",
            "\r");
    StringBuilder text = new StringBuilder(PlanReaderTest.PLAN);
    for (int edits = random.nextInt(8); edits >= 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(at, at + random.nextInt(20), pieces.get(random.nextInt(pieces.size())));
    }

    PlanReading reading = PlanReader.read(text.toString());

    assertThat(reading.plan().isPresent()).isEqualTo(reading.faults().isEmpty());
    int lines = (int) text.toString().lines().count();
    assertThat(reading.faults())
        .allSatisfy(fault -> assertThat(fault.line()).isBetween(1, lines + 1));
  }
}
