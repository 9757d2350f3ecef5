package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeChange;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Edit;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A change worked out against one tree, which has not been touched yet.
 *
 * @param comments what the comments in the new text expect
 */
record ResolvedChange(TreeChange files, List<Expectation> comments) {

  /** Work out a change, or fail with the line of the scenario that does not fit the tree. */
  static ResolvedChange of(Change change, TreeFiles tree, ScenarioSource source) {
    for (String path : change.paths()) {
      Optional<String> problem = obstacle(path, change, tree);
      if (problem.isPresent()) {
        throw source.fault(change.keyOf(path), problem.get());
      }
    }
    Map<String, String> texts = new LinkedHashMap<>(change.files());
    Map<String, String> originals = new HashMap<>();
    for (int i = 0; i < change.edits().size(); i++) {
      Edit edit = change.edits().get(i);
      String key = change.key() + "edit[" + i + "]";
      String text = texts.get(edit.file());
      if (text == null) {
        text = tree.text(edit.file()).orElseThrow(() -> source.fault(key, unreadable(edit, tree)));
        originals.put(edit.file(), text);
      }
      texts.put(edit.file(), edited(text, edit, problem -> source.fault(key, problem)));
    }
    List<Expectation> comments = new ArrayList<>();
    texts.forEach(
        (path, text) ->
            comments.addAll(ExpectComments.in(path, text, originals.getOrDefault(path, ""))));
    return new ResolvedChange(
        new TreeChange(texts, change.deletions(), change.executables()), comments);
  }

  private static Optional<String> obstacle(String path, Change change, TreeFiles tree) {
    Optional<String> escape = tree.escapeOf(path);
    if (escape.isPresent()) {
      return escape;
    }
    if (Files.isDirectory(tree.resolve(path))) {
      return Optional.of(path + " is a folder: name each file");
    }
    if (change.deletions().contains(path)) {
      return tree.has(path) ? Optional.empty() : Optional.of(path + " does not exist");
    }
    for (Path above = Path.of(path).getParent(); above != null; above = above.getParent()) {
      String name = above.toString();
      if (change.files().containsKey(name)
          || (Files.isRegularFile(tree.resolve(name)) && !change.deletions().contains(name))) {
        return Optional.of(name + " is a file, so it cannot hold " + path);
      }
    }
    return Optional.empty();
  }

  private static String unreadable(Edit edit, TreeFiles tree) {
    return edit.file()
        + (tree.has(edit.file())
            ? " cannot be edited: it is not UTF-8 text of at most 2 MiB"
            : " does not exist in a fresh worktree: to create it, use files");
  }

  static String edited(String text, Edit edit, Function<String, CannotTestException> fault) {
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    String added = edit.text().replaceAll("\r?\n", newline);
    return switch (edit.place()) {
      case PREPEND -> endingLine(added, newline) + text;
      case APPEND -> endingLine(text, newline) + endingLine(added, newline);
      case REPLACE -> {
        String old = text.contains(edit.old()) ? edit.old() : edit.old().replace("\n", newline);
        int at = text.indexOf(old);
        if (at < 0) {
          throw fault.apply(edit.file() + " does not hold " + Text.quote(edit.old()));
        }
        if (text.indexOf(old, at + 1) >= 0) {
          throw fault.apply(
              edit.file()
                  + " holds "
                  + Text.quote(edit.old())
                  + " more than once: include more of the text around it");
        }
        yield text.substring(0, at) + added + text.substring(at + old.length());
      }
    };
  }

  private static String endingLine(String text, String newline) {
    return text.isEmpty() || text.endsWith("\n") ? text : text + newline;
  }
}
