package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Edit;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Place;
import dev.phaxkit.conformance.internal.provider.scenarios.Scenario.Acceptance;
import dev.phaxkit.conformance.internal.provider.scenarios.Scenario.GateVerdict;
import dev.phaxkit.conformance.internal.provider.scenarios.Scenario.ListedExpectation;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Read version 1 of the scenario format, which {@code scenario-1.schema.json} also describes. */
final class ScenarioReader {
  static final int VERSION = 1;

  private ScenarioReader() {}

  static Scenario read(String name, ScenarioSource source) {
    Reading<Scenario> reading =
        Reading.of(
            source.parse(),
            UnknownKeys.REFUSED,
            root -> root.object(fields -> scenario(name, source, root, fields)));
    return reading
        .value()
        .orElseThrow(
            () ->
                new CannotTestException(
                    reading.problems().stream().map(source::describe).collect(joining("\n"))));
  }

  private static Scenario scenario(String name, ScenarioSource source, Node root, Fields fields) {
    fields.get("version").integer(VERSION, VERSION);
    fields.find("description").ifPresent(Node::text);
    Change before = fields.find("before").map(ScenarioReader::before).orElse(Change.NONE);
    Change change = change("", fields);
    if (Stream.of("files", "edit", "delete", "before").allMatch(key -> fields.find(key).isEmpty())
        && root.raw() instanceof Map<?, ?>) {
      root.refuse("the scenario changes nothing: give it files, edit or delete");
    }
    Optional<Node> plan = fields.find("plan");
    return new Scenario(
        name,
        source,
        before,
        change,
        fields.find("expect").map(list -> list.list(ScenarioReader::expectation)).orElse(List.of()),
        fields.find("parts").map(node -> byPath(node, Node::text)).orElse(Map.of()),
        fields.find("verdict").map(word -> word.constant(GateVerdict.values())).orElse(null),
        plan.filter(node -> !(node.raw() instanceof String))
            .map(list -> list.nonEmptyList(phase -> phase.list(ScenarioReader::path)))
            .orElse(List.of()),
        plan.filter(node -> node.raw() instanceof String).map(ScenarioReader::path).orElse(null),
        fields.find("phase").map(ScenarioReader::phase).orElse(null),
        fields.find("profile").map(Node::text).orElse(null),
        fields.find("steps").map(list -> list.nonEmptyList(Node::text)).orElse(List.of()),
        fields.find("skip").map(node -> node.object(ScenarioReader::skip)).orElse(Map.of()),
        fields.find("acceptance").map(node -> acceptance(node, before, change)).orElse(null));
  }

  private static Map<ScenarioRule, String> skip(Fields reasons) {
    Map<ScenarioRule, String> skip = new EnumMap<>(ScenarioRule.class);
    for (ScenarioRule rule : ScenarioRule.variations()) {
      reasons.find(Json.word(rule)).ifPresent(reason -> skip.put(rule, reason.text()));
    }
    return skip;
  }

  private static Change before(Node node) {
    Change before = node.object(fields -> change("before.", fields));
    if (before.isEmpty()) {
      node.refuse("changes nothing: give it files, edit or delete");
    }
    before
        .texts()
        .filter(text -> !ExpectComments.rulesIn(text).isEmpty())
        .findFirst()
        .ifPresent(
            text ->
                node.refuse(
                    "has a phax-expect comment, which counts only in the change itself: list the finding under expect"));
    return before;
  }

  private static Change change(String key, Fields fields) {
    Map<String, String> files =
        fields.find("files").map(node -> byPath(node, ScenarioReader::content)).orElse(Map.of());
    List<Edit> edits =
        fields.find("edit").map(list -> list.nonEmptyList(ScenarioReader::edit)).orElse(List.of());
    List<String> written = new Change(key, files, edits, List.of(), List.of()).written();
    return new Change(
        key,
        files,
        edits,
        paths(fields, "delete", path -> !written.contains(path), "is also written or edited"),
        paths(fields, "executable", files::containsKey, "is not one of files"));
  }

  private static Map<String, String> byPath(Node node, Function<Node, String> reader) {
    Map<String, String> files = new LinkedHashMap<>();
    node.object(fields -> fields.each(value -> value))
        .forEach(
            (path, value) -> {
              TreeFiles.faultOf(path).ifPresent(value::refuse);
              files.put(path, reader.apply(value));
            });
    if (files.isEmpty() && node.raw() instanceof Map<?, ?>) {
      node.refuse("must not be empty");
    }
    return files;
  }

  private static Edit edit(Node node) {
    return node.object(
        fields -> {
          String file = path(fields.get("file"));
          List<Place> given =
              Stream.of(Place.values())
                  .filter(place -> fields.find(Json.word(place)).isPresent())
                  .toList();
          if (given.size() != 1) {
            node.refuse("needs exactly one of replace, append and prepend");
            fields.ignoreRest();
            return new Edit(file, Place.APPEND, "", "");
          }
          Place place = given.get(0);
          Node value = fields.get(Json.word(place));
          if (place == Place.REPLACE) {
            return new Edit(file, place, value.text(), content(fields.get("with")));
          }
          if ("".equals(value.raw())) {
            value.refuse("must not be empty");
          }
          return new Edit(file, place, "", content(value));
        });
  }

  private static String content(Node node) {
    String text = node.string();
    if (ExpectComments.rulesIn(text).contains("")) {
      node.refuse("has a phax-expect comment that lacks a rule: write phax-expect: RULE[, RULE]");
    }
    ExpectComments.mistypedIn(text)
        .ifPresent(
            comment ->
                node.refuse(
                    "has "
                        + Text.quote(comment)
                        + ", which expects nothing: write phax-expect: RULE[, RULE]"));
    return text;
  }

  private static ListedExpectation expectation(Node node) {
    return node.object(
        fields -> {
          Optional<Node> line = fields.find("line");
          Optional<Node> at = fields.find("at");
          if (line.isPresent() && at.isPresent()) {
            node.refuse("has both line and at: keep one");
          }
          return new ListedExpectation(
              node.path(),
              new Expectation(
                  fields.text("rule"),
                  path(fields.get("file")),
                  line.map(ScenarioReader::line).orElse(Expectation.ANY_LINE),
                  fields.find("due").map(word -> word.constant(Due.values())).orElse(null),
                  fields.find("pending").map(Node::bool).orElse(null)),
              at.map(Node::text).orElse(null));
        });
  }

  private static int line(Node node) {
    return node.isNull() ? Expectation.NO_LINE : node.integer(1, Integer.MAX_VALUE);
  }

  private static Acceptance acceptance(Node node, Change before, Change change) {
    return node.object(
        fields -> {
          boolean passed =
              fields
                  .get("verdict")
                  .oneOf(List.of("authored", "passed"))
                  .orElse("")
                  .equals("passed");
          List<String> files =
              fields
                  .find("files")
                  .map(list -> list.nonEmptyList(ScenarioReader::path))
                  .orElse((passed ? before : change).written());
          if (passed && before.isEmpty()) {
            node.refuse("the question \"passed\" needs before, the commit that wrote the tests");
          } else if (files.isEmpty()) {
            node.refuse("needs files, since the change writes none");
          }
          return new Acceptance(passed, files);
        });
  }

  private static String phase(Node node) {
    return node.text(
        id ->
            id.matches("phase-[0-9]{2,3}")
                ? Optional.empty()
                : Optional.of("must be a phase's id, such as phase-02"));
  }

  private static List<String> paths(
      Fields fields, String key, Predicate<String> allowed, String otherwise) {
    Function<String, Optional<String>> check =
        path ->
            TreeFiles.faultOf(path)
                .or(() -> allowed.test(path) ? Optional.empty() : Optional.of(otherwise));
    return fields
        .find(key)
        .map(list -> list.nonEmptyList(node -> node.text(check)))
        .orElse(List.of());
  }

  private static String path(Node node) {
    return node.text(TreeFiles::faultOf);
  }
}
