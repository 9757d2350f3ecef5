package dev.phaxkit.conformance.internal.host.golden;

import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.golden.Wildcards;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a fixture expects of a text, such as a step's stdout. Every part that is given must match.
 *
 * @param whole the text, with {@link Wildcards}
 * @param json the JSON value that it must parse to, in any layout
 * @param inOrder pieces that it must contain, in this order
 */
public record TextGolden(
    Optional<String> whole,
    Optional<Object> json,
    List<String> has,
    List<String> inOrder,
    List<String> lacks) {
  static final TextGolden ANY = exactly(Optional.empty());

  public static TextGolden read(Fields owner, String key) {
    return owner
        .find(key)
        .map(
            node ->
                node.raw() instanceof String text
                    ? exactly(Optional.of(text))
                    : node.object(TextGolden::readParts))
        .orElse(ANY);
  }

  static TextGolden ofJson(Object value) {
    return new TextGolden(Optional.empty(), Optional.of(value), List.of(), List.of(), List.of());
  }

  public List<Mismatch> compare(String name, String actual) {
    List<Mismatch> mismatches = new ArrayList<>();
    if (whole.isPresent() && !Wildcards.matchesLines(whole.get(), actual)) {
      String diff = Diffs.unified(name, Wildcards.filledFrom(whole.get(), actual), actual);
      mismatches.add(new Mismatch(name + " differs from its golden", diff));
    }
    json.flatMap(value -> JsonGolden.compare(name, value, actual)).ifPresent(mismatches::add);
    for (String piece : has) {
      if (Wildcards.endOf(piece, actual, 0) < 0) {
        mismatches.add(absent(name, piece, "", actual));
      }
    }
    int position = 0;
    for (int i = 0; i < inOrder.size() && position >= 0; i++) {
      position = Wildcards.endOf(inOrder.get(i), actual, position);
      if (position < 0) {
        String after = i == 0 ? "" : " after " + Json.compact(inOrder.get(i - 1));
        mismatches.add(absent(name, inOrder.get(i), after, actual));
      }
    }
    for (String piece : lacks) {
      if (Wildcards.endOf(piece, actual, 0) >= 0) {
        mismatches.add(new Mismatch(name + " must not hold " + Json.compact(piece)));
      }
    }
    return mismatches;
  }

  private static Mismatch absent(String name, String piece, String after, String actual) {
    return new Mismatch(
        name + " lacks " + Json.compact(piece) + after, Diffs.unified(name, piece + "\n", actual));
  }

  private static TextGolden exactly(Optional<String> text) {
    return new TextGolden(text, Optional.empty(), List.of(), List.of(), List.of());
  }

  private static TextGolden readParts(Fields golden) {
    return new TextGolden(
        golden.find("is").map(Node::string),
        golden.find("json").map(Node::raw),
        pieces(golden, "has"),
        pieces(golden, "inOrder"),
        pieces(golden, "lacks"));
  }

  private static List<String> pieces(Fields golden, String key) {
    return golden
        .find(key)
        .map(node -> node.raw() instanceof List<?> ? node.texts() : List.of(node.text()))
        .orElse(List.of());
  }
}
