package dev.phaxkit.layers.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Parse Java files, without compiling them. The parser goes on past syntax that it does not know.
 */
final class JavaReader {
  private static final List<String> OPTIONS = List.of("-proc:none", "-Xmaxerrs", "1000000");

  private JavaReader() {}

  /** Parse some texts, given by their paths. */
  static List<Source> read(Map<String, String> texts) {
    return parseOrSplit(
        texts.entrySet().stream()
            .map(each -> new Text(each.getKey(), each.getValue(), null))
            .toList());
  }

  private static List<Source> parseOrSplit(List<Text> texts) {
    try {
      return parse(texts);
    } catch (IllegalStateException | StackOverflowError e) {
      if (texts.size() > 1) {
        return texts.stream().flatMap(text -> parseOrSplit(List.of(text)).stream()).toList();
      }
      return parse(List.of(texts.get(0).header()));
    }
  }

  private static List<Source> parse(List<Text> texts) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new DeclineException(
          "phax-layers reads Java with the JDK's parser, which this Java runtime lacks",
          "Run it on a JDK, not a JRE.");
    }
    DiagnosticListener<JavaFileObject> listener =
        diagnostic -> {
          if (diagnostic.getKind() == Diagnostic.Kind.ERROR
              && diagnostic.getSource() instanceof Text text
              && text.problem == null) {
            text.problem =
                "line "
                    + diagnostic.getLineNumber()
                    + ": "
                    + diagnostic.getMessage(Locale.ROOT).lines().findFirst().orElse("");
          }
        };
    JavacTask task =
        (JavacTask) compiler.getTask(Writer.nullWriter(), null, listener, OPTIONS, null, texts);
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    List<Source> sources = new ArrayList<>();
    try {
      for (CompilationUnitTree unit : task.parse()) {
        Text text = texts.get(sources.size());
        Source source = JavaNames.in(text.file, unit, positions);
        sources.add(
            text.problem == null
                ? source
                : source.withProblem("it did not parse in full (" + text.problem + ")"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sources;
  }

  private static final class Text extends SimpleJavaFileObject {
    final String file;
    final String content;
    @Nullable String problem;

    Text(String file, String content, @Nullable String problem) {
      super(URI.create("string:///Source.java"), Kind.SOURCE);
      this.file = file;
      this.content = content;
      this.problem = problem;
    }

    /** Keep only the lines up to the last import, for a file that the parser gave up on. */
    Text header() {
      int last = Math.max(content.lastIndexOf("\nimport "), content.indexOf("package "));
      return new Text(
          file, content.substring(0, content.indexOf(';', last) + 1), "it is nested too deeply");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content;
    }
  }
}
