package dev.phaxkit.junit.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.junit.source.Framework.Language;
import dev.phaxkit.junit.source.Token.Kind;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** One version of an acceptance test file. */
public final class TestFile {
  private final String path;
  private final Language language;
  private final Charset charset;
  private final String source;
  private final List<Token> tokens;
  private final Outline outline;

  /** Read a file's bytes. A byte order mark and the kind of line ending make no difference. */
  public TestFile(String path, byte[] bytes, Framework framework) {
    this.path = path;
    language = framework.language();
    // Latin-1 keeps every byte of a file that is not UTF-8, so the file can be written back.
    charset = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes) ? UTF_8 : ISO_8859_1;
    source = new String(bytes, charset).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    tokens = Lexer.tokens(source, language);
    List<Token> code = tokens.stream().filter(token -> token.kind() != Kind.COMMENT).toList();
    outline =
        switch (framework) {
          case VITEST -> new ScriptOutline(code, "fails");
          case JEST -> new ScriptOutline(code, "failing");
          case PYTEST -> new PythonOutline(code);
          case PIONEER -> new JavaOutline(code);
        };
    outline.find();
  }

  /** Return its path from the root. */
  public String path() {
    return path;
  }

  public Language language() {
    return language;
  }

  /** Return the full name of the Java class that the file is named after. */
  public String className() {
    return outline.packagePrefix()
        + path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
  }

  public List<DeclaredTest> tests() {
    return outline.tests;
  }

  public List<Mark> marks() {
    return outline.marks;
  }

  /** Return the lines with a call such as {@code test.only}. */
  public List<Integer> focusLines() {
    return outline.focusLines;
  }

  /** Tell whether the source holds a name as a whole word. */
  public boolean mentions(String name) {
    return source.contains(name)
        && Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])")
            .matcher(source)
            .find();
  }

  /** Return the paths, from the root, that are given as literals to Vitest's file snapshots. */
  public List<String> snapshotFiles() {
    List<String> files = new ArrayList<>();
    for (int i = 2; i < outline.code.size(); i++) {
      if (outline.is(i - 2, "toMatchFileSnapshot") && outline.code.get(i).kind() == Kind.STRING) {
        String literal = outline.code.get(i).text().replaceAll("^.|.$|\\x00", "");
        files.add(Path.of(path).resolveSibling(literal).normalize().toString());
      }
    }
    return files;
  }

  /** Return the marks that an earlier version of the file did not have on the same test. */
  public List<Mark> marksAddedSince(TestFile earlier) {
    Map<String, Integer> old = new HashMap<>();
    earlier.marks().forEach(mark -> old.merge(mark.subject(), 1, Integer::sum));
    List<Mark> added = new ArrayList<>();
    for (Mark mark : marks()) {
      if (old.merge(mark.subject(), -1, Integer::sum) < 0) {
        added.add(mark);
      }
    }
    return added;
  }

  /** Return the file's bytes with some marks taken out. Every line keeps its number. */
  public byte[] without(List<Mark> removed) {
    BitSet gone = tokensOf(removed);
    if (removed.size() == marks().size()) {
      // A build may be set to fail on an unused import.
      gone.or(outline.importOfTheMark());
    }
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (int i = gone.nextSetBit(0);
        i >= 0 && i < outline.code.size();
        i = gone.nextSetBit(i + 1)) {
      Token token = outline.code.get(i);
      text.append(source, copied, token.start()).append(token.text().replaceAll("[^\n]+", ""));
      copied = token.end();
    }
    return text.append(source, copied, source.length()).toString().getBytes(charset);
  }

  /**
   * Find where this file first differs from an earlier version, apart from marks, their import and
   * whitespace that has no meaning.
   *
   * @return the line in this file, or nothing if they are the same
   */
  public OptionalInt firstDifferenceFrom(TestFile earlier) {
    List<Essential> before = earlier.essentials();
    List<Essential> now = essentials();
    int b = 0;
    int n = 0;
    while (b < before.size() || n < now.size()) {
      if (b < before.size() && n < now.size() && before.get(b).text.equals(now.get(n).text)) {
        b++;
        n++;
      } else if (b < before.size() && before.get(b).mayGo) {
        b++;
      } else {
        return OptionalInt.of(now.isEmpty() ? 1 : now.get(Math.min(n, now.size() - 1)).line);
      }
    }
    return OptionalInt.empty();
  }

  /** A token that counts in a comparison. A comment on a mark's line may go with the mark. */
  private record Essential(String text, int line, boolean mayGo) {}

  private List<Essential> essentials() {
    BitSet ignored = tokensOf(marks());
    BitSet markLines = new BitSet();
    ignored.stream()
        .filter(i -> i < outline.code.size())
        .forEach(i -> markLines.set(outline.code.get(i).line()));
    ignored.or(outline.optional);
    List<Essential> essentials = new ArrayList<>();
    int index = 0;
    for (Token token : tokens) {
      if (token.kind() == Kind.COMMENT) {
        String words = token.text().replaceAll("\\s+", "");
        essentials.add(new Essential(words, token.line(), markLines.get(token.line())));
      } else {
        if (!ignored.get(index)) {
          essentials.add(new Essential(layoutOf(index) + token.text(), token.line(), false));
        }
        index++;
      }
    }
    return essentials;
  }

  /** Describe the whitespace that has a meaning: Python's indent, and a break after `return`. */
  private String layoutOf(int index) {
    Token token = outline.code.get(index);
    boolean endsAReturn =
        language == Language.JAVASCRIPT
            && outline.is(index - 1, "return")
            && !outline.is(index, "}")
            && outline.code.get(index - 1).line() != token.line();
    return endsAReturn ? "\n" : " ".repeat(token.depth() + 1);
  }

  private static BitSet tokensOf(List<Mark> marks) {
    BitSet indexes = new BitSet();
    marks.forEach(mark -> indexes.set(mark.from(), mark.to()));
    return indexes;
  }
}
