package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Edit;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Place;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/** Write a scenario's file. */
final class ScenarioWriter {
  private static final DumpSettings LAYOUT =
      DumpSettings.builder()
          .setDefaultFlowStyle(FlowStyle.BLOCK)
          .setIndicatorIndent(2)
          .setIndentWithIndicator(true)
          .setSplitLines(false)
          .build();

  private ScenarioWriter() {}

  /**
   * Return the text.
   *
   * @param texts each file's text once the change is made
   */
  static String text(
      Change change,
      List<String> steps,
      List<Expectation> expected,
      Function<String, String> texts) {
    Map<String, Object> file = new LinkedHashMap<>();
    file.put("version", ScenarioReader.VERSION);
    file.put("steps", steps);
    file.put("files", change.files());
    file.put("executable", change.executables());
    file.put("edit", change.edits().stream().map(ScenarioWriter::entry).toList());
    file.put("delete", change.deletions());
    file.put("expect", expected.stream().map(each -> entry(each, change, texts)).toList());
    file.values().removeIf(value -> value.equals(List.of()) || value.equals(Map.of()));
    String yaml = new Dump(LAYOUT).dumpToString(file);
    return readsBack(yaml, file) ? yaml : asJson(file);
  }

  /** The YAML library garbles a few odd texts, such as one with a Unicode line separator. */
  private static boolean readsBack(String yaml, Map<String, Object> file) {
    try {
      return Json.compact(new ScenarioSource("", yaml).parse()).equals(Json.compact(file));
    } catch (CannotTestException e) {
      return false;
    }
  }

  /** JSON is YAML too, once the characters that YAML treats specially are escaped. */
  private static String asJson(Map<String, Object> file) {
    return Pattern.compile("[\\x7F-\\x9F\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]")
        .matcher(Json.pretty(file))
        .replaceAll(found -> "\\\\u%04X".formatted((int) found.group().charAt(0)));
  }

  private static Map<String, Object> entry(Edit edit) {
    return edit.place() == Place.REPLACE
        ? Json.object("file", edit.file(), "replace", edit.old(), "with", edit.text())
        : Json.object("file", edit.file(), Json.word(edit.place()), edit.text());
  }

  private static Map<String, Object> entry(
      Expectation expected, Change change, Function<String, String> texts) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("rule", expected.rule());
    entry.put("file", expected.file());
    List<String> lines = texts.apply(expected.file()).lines().toList();
    int line = expected.line();
    String at = line > 0 && line <= lines.size() ? lines.get(line - 1).strip() : "";
    // In a file that the scenario does not state whole, a line's number changes as the file grows.
    if (!change.files().containsKey(expected.file())
        && !at.isEmpty()
        && lines.stream().filter(other -> other.contains(at)).count() == 1) {
      entry.put("at", at);
    } else if (line != Expectation.NO_LINE) {
      entry.put("line", line);
    }

    return entry;
  }
}
