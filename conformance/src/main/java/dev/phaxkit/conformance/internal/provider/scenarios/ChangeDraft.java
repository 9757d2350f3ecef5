package dev.phaxkit.conformance.internal.provider.scenarios;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Edit;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Place;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turn uncommitted changes into a scenario's change, with edits in place of whole files. */
final class ChangeDraft {
  /** Beyond these sizes a diff is slow to make, and no easier to read than the whole file. */
  private static final int MOST_LINES = 20_000;

  private static final int MOST_EDITS = 20;
  private static final int MOST_CONTEXT = 10;

  private ChangeDraft() {}

  static Change of(UncommittedChanges changes, TreeFiles lastCommit, TreeFiles now) {
    Map<String, String> files = new LinkedHashMap<>();
    List<Edit> edits = new ArrayList<>();
    List<String> executables = new ArrayList<>();
    for (String path : changes.written()) {
      String text =
          now.text(path)
              .filter(found -> !Files.isSymbolicLink(now.resolve(path)) && !found.contains("\0"))
              .orElseThrow(
                  () ->
                      new CannotTestException(
                          path
                              + " is changed, and a scenario can hold only text files of at most 2 MiB\nName the files to save with --path."));
      boolean executable = Files.isExecutable(now.resolve(path));
      List<Edit> own =
          lastCommit
              .text(path)
              .filter(old -> executable == Files.isExecutable(lastCommit.resolve(path)))
              .map(old -> edits(path, old, text))
              .orElse(List.of());
      edits.addAll(own);
      if (own.isEmpty()) {
        files.put(path, text);
        if (executable) {
          executables.add(path);
        }
      }
    }
    List<String> deleted = changes.deleted().stream().filter(lastCommit::has).toList();
    return new Change("", files, edits, deleted, executables);
  }

  /** Return edits that turn one text into the other, or none if the whole file serves better. */
  private static List<Edit> edits(String path, String old, String target) {
    List<String> lines = new ArrayList<>(linesOf(old));
    List<String> wanted = linesOf(target);
    if (lines.size() + wanted.size() > MOST_LINES) {
      return List.of();
    }
    List<AbstractDelta<String>> deltas = DiffUtils.diff(List.copyOf(lines), wanted).getDeltas();
    if (deltas.size() > MOST_EDITS) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>();
    String text = old;
    for (AbstractDelta<String> delta : deltas) {
      int from = delta.getTarget().getPosition();
      int to = from + delta.getSource().size();
      Optional<Edit> edit =
          edit(path, lines, from, to, String.join("", delta.getTarget().getLines()));
      if (edit.isEmpty()) {
        return List.of();
      }
      edits.add(edit.get());
      lines.subList(from, to).clear();
      lines.addAll(from, delta.getTarget().getLines());
      text = ResolvedChange.edited(text, edit.get(), CannotTestException::new);
      // An edit takes on the file's line endings and ends its last line, so it can miss the mark.
      if (!text.equals(String.join("", lines))) {
        return List.of();
      }
    }
    return edits;
  }

  /** Replace some lines, with as few of their neighbours as make the old text unique. */
  private static Optional<Edit> edit(
      String path, List<String> lines, int from, int to, String text) {
    if (from == to && (from == 0 || from == lines.size())) {
      return Optional.of(new Edit(path, from == 0 ? Place.PREPEND : Place.APPEND, "", text));
    }
    String whole = String.join("", lines);
    for (int context = 0; context <= MOST_CONTEXT; context++) {
      String above = String.join("", lines.subList(Math.max(0, from - context), from));
      String below = String.join("", lines.subList(to, Math.min(lines.size(), to + context)));
      String old = above + String.join("", lines.subList(from, to)) + below;
      if (!old.isBlank() && whole.indexOf(old) == whole.lastIndexOf(old)) {
        return Optional.of(new Edit(path, Place.REPLACE, old, above + text + below));
      }
    }
    return Optional.empty();
  }

  private static List<String> linesOf(String text) {
    return Pattern.compile("[^\\n]*\\n|[^\\n]+")
        .matcher(text)
        .results()
        .map(line -> line.group())
        .toList();
  }
}
