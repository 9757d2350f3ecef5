package dev.phaxkit.layers.source;

import dev.phaxkit.layers.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Read source files, each in the way that its language needs. */
public final class SourceReader {
  // Only one batch's syntax trees are held at a time, for each core.
  private static final int BATCH = 128;

  private SourceReader() {}

  /** Read some files, and return them sorted by path. */
  public static List<Source> read(Tree tree, List<String> files) {
    return IntStream.range(0, (files.size() + BATCH - 1) / BATCH)
        .parallel()
        .mapToObj(
            i -> readBatch(tree, files.subList(i * BATCH, Math.min(files.size(), (i + 1) * BATCH))))
        .flatMap(List::stream)
        .map(
            source ->
                JvmLanguage.isRead(source.file()) && tree.isTooLong(source.file())
                    ? source.withProblem("only its first 4 MiB were read")
                    : source)
        .sorted(Comparator.comparing(Source::file))
        .toList();
  }

  private static List<Source> readBatch(Tree tree, List<String> files) {
    List<Source> sources = new ArrayList<>();
    Map<String, String> javaTexts = new LinkedHashMap<>();
    for (String file : files) {
      try {
        String text = tree.text(file);
        JvmLanguage language = JvmLanguage.of(file).orElseThrow();
        switch (language) {
          case JAVA -> javaTexts.put(file, text);
          case KOTLIN -> sources.add(KotlinReader.read(file, text));
          default ->
              sources.add(
                  Source.unread(
                      file,
                      SourceLexer.packageOf(file, text),
                      "phax-layers does not read " + language.title()));
        }
      } catch (IOException e) {
        sources.add(Source.unread(file, "", "it cannot be opened"));
      }
    }
    if (!javaTexts.isEmpty()) {
      sources.addAll(JavaReader.read(javaTexts));
    }
    return sources;
  }
}
