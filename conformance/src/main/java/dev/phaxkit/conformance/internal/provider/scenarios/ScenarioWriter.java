package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.scenarios.Change.Edit;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Place;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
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
    return new Dump(LAYOUT).dumpToString(file);
  }

  private static Map<String, Object> entry(Edit edit) {
    return edit.place() == Place.REPLACE
        ? Json.object("file", edit.file(), "replace", edit.old(), "with", edit.text())
        : Json.object("file", edit.file(), Json.word(edit.place()), edit.text());
  }

  private static Map<String, @Nullable Object> entry(
      Expectation expected, Change change, Function<String, String> texts) {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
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
    } else {
      entry.put("line", line == Expectation.NO_LINE ? null : line);
    }
    Optional.ofNullable(expected.due()).ifPresent(due -> entry.put("due", Json.word(due)));
    return entry;
  }
}
