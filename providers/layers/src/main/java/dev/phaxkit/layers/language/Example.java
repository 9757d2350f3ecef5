package dev.phaxkit.layers.language;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * New files for a scenario, which need nothing else in the repository to stay as it is.
 *
 * @param user the file whose import is marked as the place of a finding
 * @param imported what that file imports, as a rule would name it
 * @param texts each file's text, by its path
 */
public record Example(String user, String imported, Map<String, String> texts) {
  /** Stands in a text, after the sign that starts a comment, for the finding that is expected. */
  public static final String MARK = "EXPECTATION";

  /** Return this example with the file that it uses. */
  public Example with(String path, String text) {
    Map<String, String> all = new LinkedHashMap<>(Map.of(path, text));
    all.putAll(texts);
    return new Example(user, imported, all);
  }
}
