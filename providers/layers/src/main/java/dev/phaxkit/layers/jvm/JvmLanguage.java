package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The languages of the JVM. Only Java and Kotlin are read, and the others are named as unread. */
public final class JvmLanguage implements SourceLanguage {
  public static final String ID = "jvm";

  static final Map<String, String> EXTENSIONS =
      Map.ofEntries(
          Map.entry("java", "Java"),
          Map.entry("kt", "Kotlin"),
          Map.entry("kts", "Kotlin scripts"),
          Map.entry("scala", "Scala"),
          Map.entry("sc", "Scala"),
          Map.entry("groovy", "Groovy"),
          Map.entry("gvy", "Groovy"),
          Map.entry("clj", "Clojure"),
          Map.entry("cljc", "Clojure"),
          Map.entry("aj", "AspectJ"),
          Map.entry("xtend", "Xtend"),
          Map.entry("gs", "Gosu"),
          Map.entry("gsx", "Gosu"),
          Map.entry("ceylon", "Ceylon"));

  private final Scans<JvmNames> scans = new Scans<>(JvmNames::scan);

  @Override
  public String id() {
    return ID;
  }

  @Override
  public Map<String, String> extensions() {
    return EXTENSIONS;
  }

  // A Gradle script is part of the build.
  @Override
  public boolean isSource(String file) {
    return EXTENSIONS.containsKey(Tree.extension(file)) && !file.endsWith(".gradle.kts");
  }

  @Override
  public boolean isManifest(String file) {
    return Builds.isBuildFile(file);
  }

  @Override
  public Optional<LanguageSurvey> survey(Tree tree) {
    List<String> sources = sourcesIn(tree);
    List<String> buildFiles = Builds.filesIn(tree);
    return sources.isEmpty() && buildFiles.isEmpty()
        ? Optional.empty()
        : Optional.of(new JvmSurvey(tree, new Builds(tree, buildFiles), sources, scans));
  }

  List<String> sourcesIn(Tree tree) {
    List<String> sources = tree.withExtensions(EXTENSIONS.keySet());
    sources.removeIf(file -> file.endsWith(".gradle.kts"));
    return sources;
  }

  @Override
  public String shortName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  static boolean isRead(String file) {
    return file.endsWith(".java") || file.endsWith(".kt");
  }

  /** Tell whether a file describes a package or a module, and so declares no type. */
  static boolean isDescriptor(String file) {
    String name = Tree.name(file);
    return name.equals("package-info.java") || name.equals("module-info.java");
  }

  /** Tell whether a source belongs in a part. Build logic and descriptors need none. */
  static boolean needsPart(String file) {
    return !Modules.isBuildLogic(file) && !isDescriptor(file);
  }
}
