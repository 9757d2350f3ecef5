package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.language.FolderSurvey;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Read the JSON files of a project. One that is broken is noted, and counts as empty. */
final class JsonManifests {
  private static final class BrokenManifestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BrokenManifestException(String problem) {
      super(problem);
    }
  }

  private final Tree tree;
  private final FolderSurvey survey;

  JsonManifests(Tree tree, FolderSurvey survey) {
    this.tree = tree;
    this.survey = survey;
  }

  /** Take what is needed from a file. The reader must not keep a value that it has not checked. */
  <T> T read(String file, Function<JsonValue, T> reader) {
    try {
      return reader.apply(JsonValue.parseLenient(tree.bytes(file), BrokenManifestException::new));
    } catch (BrokenManifestException e) {
      survey.addBrokenManifest(file, String.valueOf(e.getMessage()));
      return reader.apply(JsonValue.ABSENT);
    }
  }

  /** Return the strings in a value: itself, or those at any depth inside it, in order. */
  static List<String> texts(JsonValue value) {
    List<String> texts = new ArrayList<>();
    if (value.isText()) {
      texts.add(value.text());
    } else if (value.isArray()) {
      for (JsonValue item : value.items()) {
        texts.addAll(texts(item));
      }
    } else if (value.isObject()) {
      for (String key : value.keys()) {
        texts.addAll(texts(value.get(key)));
      }
    }
    return texts;
  }

  static Optional<String> text(JsonValue value) {
    return value.isText() && !value.text().isBlank() ? Optional.of(value.text()) : Optional.empty();
  }
}
