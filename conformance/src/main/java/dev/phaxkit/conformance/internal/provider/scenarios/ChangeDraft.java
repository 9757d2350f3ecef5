package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.conformance.internal.provider.rehearsal.UncommittedChanges;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Edit;
import dev.phaxkit.conformance.internal.provider.scenarios.Change.Place;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turn uncommitted changes into a scenario's change, with edits in place of whole files. */
final class ChangeDraft {

  private static final int MOST_CONTEXT = 10;

  private ChangeDraft() {}

  static boolean canHold(String path, TreeFiles now) {
    return !Files.isSymbolicLink(now.resolve(path))
        && now.text(path).filter(text -> !text.contains("\0")).isPresent();
  }

  static Change of(UncommittedChanges changes, TreeFiles lastCommit, TreeFiles now) {
    Map<String, String> files = new LinkedHashMap<>();
    List<Edit> edits = new ArrayList<>();
    List<String> executables = new ArrayList<>();
    for (String path : changes.written()) {
      if (!canHold(path, now)) {
        throw new CannotTestException(
            path + " is not a text file of at most 2 MiB, so a scenario cannot hold it");
      }
      String text = now.text(path).orElseThrow();
      boolean executable = Files.isExecutable(now.resolve(path));
      Optional<Edit> own =
          lastCommit
              .text(path)
              .filter(old -> executable == Files.isExecutable(lastCommit.resolve(path)))
              .flatMap(old -> edit(path, old, text));
      own.ifPresent(edits::add);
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

  /**
   * Return one edit from the first line that differs to the last, unless the whole file is surer.
   */
  private static Optional<Edit> edit(String path, String old, String target) {
    List<String> lines = linesOf(old);
    List<String> wanted = linesOf(target);
    int from = Math.max(0, Arrays.mismatch(lines.toArray(), wanted.toArray()));
    int to = lines.size();
    int end = wanted.size();
    for (; to > from && end > from && lines.get(to - 1).equals(wanted.get(end - 1)); end--) {
      to--;
    }
    // An edit takes on the file's line endings and ends its last line, so it can miss the mark.
    return edit(path, lines, from, to, String.join("", wanted.subList(from, end)))
        .filter(
            edit ->
                !old.equals(target)
                    && ResolvedChange.edited(old, edit, CannotTestException::new).equals(target));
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
