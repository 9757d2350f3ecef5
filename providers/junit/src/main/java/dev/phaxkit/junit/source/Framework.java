package dev.phaxkit.junit.source;

import java.util.List;
import java.util.Locale;

/** A way to mark a test as an expected failure: a value of {@code --mark}. */
public enum Framework {
  VITEST("test.fails", Language.JAVASCRIPT),
  JEST("test.failing", Language.JAVASCRIPT),
  PYTEST("@pytest.mark.xfail", Language.PYTHON),
  PIONEER("@ExpectedToFail", Language.JAVA);

  /** The language of a framework's test files. */
  public enum Language {
    JAVASCRIPT,
    PYTHON,
    JAVA;

    /** Tell whether a file's name is that of a source file in this language. */
    public boolean isOf(String file) {
      List<String> extensions =
          switch (this) {
            case JAVASCRIPT ->
                List.of(".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts");
            case PYTHON -> List.of(".py");
            case JAVA -> List.of(".java");
          };
      return extensions.stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
    }
  }

  private final String mark;
  private final Language language;

  Framework(String mark, Language language) {
    this.mark = mark;
    this.language = language;
  }

  /** Return the usual spelling of the mark. */
  public String mark() {
    return mark;
  }

  public Language language() {
    return language;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
