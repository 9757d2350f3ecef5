package dev.phaxkit.core.gate.guard;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.core.tree.FileChange;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A kind of file that decides what the gate checks.
 *
 * @param parts if only some parts of the file do, a pattern that finds them
 */
record CheckFile(String noun, Pattern path, @Nullable Pattern parts) {
  static CheckFile named(String noun, String... names) {
    return new CheckFile(noun, Pattern.compile(String.join("|", names)), null);
  }

  static CheckFile parts(String noun, String name, String parts) {
    return new CheckFile(noun, Pattern.compile(name), Pattern.compile(parts));
  }

  boolean isChangedBy(FileChange change) {
    return isAt(change.path())
        && (parts == null || !partsOf(change.before()).equals(partsOf(change.after())));
  }

  private boolean isAt(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    Matcher matcher = path.matcher(name);
    int from = 0;
    do {
      if (matcher.region(from, name.length()).matches()) {
        return true;
      }
      from = name.indexOf('/', from) + 1;
    } while (from > 0);
    return false;
  }

  private List<String> partsOf(@Nullable String text) {
    return requireNonNull(parts)
        .matcher(requireNonNullElse(text, "").replace("\r", ""))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
