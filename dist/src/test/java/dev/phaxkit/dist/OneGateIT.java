package dev.phaxkit.dist;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** phax and the kit give one verdict on random profiles, firing, plans and step outcomes. */
class OneGateIT {
  private static final String REPORT =
      "echo '{\"$schema\":\"https://docs.phax.run/schemas/gate-report/0.21.0.json\",%s}'";
  private static final String CHECKED =
      REPORT.formatted("\"outcome\":\"checked\",\"review\":[],\"findings\":[%s]");
  private static final String DIAGNOSTIC =
      "echo '{\"diagnostics\":[{\"rule\":\"r\",%s,\"location\":{\"file\":\"a\"},\"message\":\"m\",\"repair\":\"r\"}]}'";

  /** What each kind of command can do. The first is what it does in a tree with no change. */
  private static final Map<String, List<String>> OUTCOMES =
      Map.of(
          "log", List.of("true", "exit 1"),
          "scopes",
              List.of(
                  "echo '{\"closed\":[]}'", "echo '{\"closed\":[\"s\"]}'", "echo down >&2; exit 1"),
          "diagnostics",
              List.of(
                  "echo '{\"diagnostics\":[]}'",
                  "echo '{\"diagnostics\":[]}'; exit 1",
                  DIAGNOSTIC.formatted("\"class\":\"invariant\""),
                  DIAGNOSTIC.formatted("\"class\":\"completion\",\"scopes\":[\"s\"]"),
                  "echo nonsense"),
          "gate-report",
              List.of(
                  CHECKED.formatted(""),
                  CHECKED.formatted("") + "; exit 1",
                  CHECKED.formatted(
                      "{\"id\":\"i\",\"rule\":\"r\",\"location\":{\"file\":\"a\",\"lines\":null},\"message\":\"m\",\"related\":[],\"guide\":null}"),
                  REPORT.formatted("\"outcome\":\"refused\",\"reason\":\"r\",\"remedy\":\"r\""),
                  "exit 3"));

  private final Map<String, String> commands = new LinkedHashMap<>();
  private Sandbox box;
  private SplittableRandom random;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
  }

  @Test
  void theyAgreeOnAFewChanges() throws IOException {
    agree(1, 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
  @Tag("slow")
  void theyAgreeOnManyChanges(int seed) throws IOException {
    agree(seed, 12);
  }

  private void agree(int seed, int changes) throws IOException {
    random = new SplittableRandom(seed);
    List<String> profiles = List.of("p", "q", "r").subList(0, 1 + random.nextInt(3));
    writeConfig(profiles);
    box.commit();
    for (int n = 0; n < changes; n++) {
      int phases = 1 + random.nextInt(3);
      String phase = "phase-0" + (1 + random.nextInt(phases));
      String plan = "plan-" + n + ".md";
      box.write(plan, plan(phases, random.nextBoolean() ? pick(profiles) : ""));
      Map<String, String> change = new TreeMap<>(Map.of("change/a", "a"));
      commands.forEach(
          (name, kind) ->
              change.put(
                  "change/" + name,
                  random.nextBoolean() ? pick(OUTCOMES.get(kind)) : OUTCOMES.get(kind).get(0)));
      for (Map.Entry<String, String> file : change.entrySet()) {
        box.write(file.getKey(), file.getValue());
      }
      Ran gate =
          box.sh(
              "phax gate --json --plan %s --phase %s; s=$?; rm -r change; exit $s"
                  .formatted(plan, phase));
      assertThat(gate.out()).contains("\"verdict\"");
      boolean blocked = Pattern.compile("refused to run|scope provider").matcher(gate.out()).find();
      String verdict = gate.exit() == 0 ? "pass" : blocked ? "refused" : "fail";
      box.write(
          "phax-scenarios/" + n + ".yaml",
          Json.pretty(
              Json.object(
                  "version", 1, "plan", plan, "phase", phase, "files", change, "verdict",
                  verdict)));
    }

    assertThat(box.sh("phax-conformance check --only 'scenario/*/verdict'").ok().out())
        .contains(changes + " passed, 0 failed, 0 warned, 0 skipped");
  }

  private void writeConfig(List<String> ids) throws IOException {
    Map<String, Object> profiles = new LinkedHashMap<>();
    for (String id : ids) {
      List<Object> steps = new ArrayList<>();
      for (int left = 1 + random.nextInt(4); left > 0; left--) {
        String output = pick(List.of("log", "diagnostics", "gate-report"));
        steps.add(
            Json.object(
                "command",
                command(output),
                "output",
                output,
                "firing",
                pick(List.of("every-phase", "every-phase", "terminal"))));
      }
      profiles.put(id, steps);
    }
    Map<String, Object> config =
        Json.object(
            "gateProfiles",
            profiles,
            "planAuditor",
            Json.object("command", "echo {\"findings\":[]}"));
    if (random.nextBoolean()) {
      config.put("scopes", Json.object("command", command("scopes")));
    }
    box.write("phax.json", Json.pretty(config));
  }

  /** Write a script that does what the change says, and passes without one. */
  private String command(String kind) throws IOException {
    String name = "c" + commands.size();
    commands.put(name, kind);
    box.write(
        name,
        "[ ! -f change/%s ] || exec sh change/%1$s\n%s".formatted(name, OUTCOMES.get(kind).get(0)));
    return "sh " + name;
  }

  private static String plan(int phases, String profile) {
    String phase =
        """
        ## phase-0%d - Step
        **Recommended model:** gpt-5
        **Recommended effort:** low
        ### Planned files to create
        - `f%1$d`
        ### Planned files to edit
        - (none)
        ### Commit subject
        Step
        """;
    return IntStream.rangeClosed(1, phases)
        .mapToObj(phase::formatted)
        .collect(
            joining(
                "",
                "# Plan\n" + (profile.isEmpty() ? "" : "## Gate profile\n" + profile + "\n"),
                ""));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
