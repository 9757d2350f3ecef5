package dev.phaxkit.layers.source;

import dev.phaxkit.layers.tree.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The languages whose files count as source code. Only Java and Kotlin are read. */
public enum JvmLanguage {
  JAVA("Java", "java"),
  KOTLIN("Kotlin", "kt"),
  KOTLIN_SCRIPT("Kotlin scripts", "kts"),
  SCALA("Scala", "scala", "sc"),
  GROOVY("Groovy", "groovy", "gvy"),
  CLOJURE("Clojure", "clj", "cljc"),
  ASPECTJ("AspectJ", "aj"),
  XTEND("Xtend", "xtend"),
  GOSU("Gosu", "gs", "gsx"),
  CEYLON("Ceylon", "ceylon");

  private static final Map<String, JvmLanguage> BY_EXTENSION = new HashMap<>();

  static {
    for (JvmLanguage language : values()) {
      for (String extension : language.extensions.split(" ", -1)) {
        BY_EXTENSION.put(extension, language);
      }
    }
  }

  private final String title;
  private final String extensions;

  JvmLanguage(String title, String... extensions) {
    this.title = title;
    this.extensions = String.join(" ", extensions);
  }

  /** Return a file's language. A Gradle script is part of the build, and has none. */
  public static Optional<JvmLanguage> of(String file) {
    int dot = file.lastIndexOf('.');
    return dot < 0 || file.endsWith(".gradle.kts")
        ? Optional.empty()
        : Optional.ofNullable(BY_EXTENSION.get(file.substring(dot + 1)));
  }

  public static boolean isRead(String file) {
    return file.endsWith(".java") || file.endsWith(".kt");
  }

  /** Tell whether a file describes a package or a module, and so declares no type. */
  public static boolean isDescriptor(String file) {
    return List.of("package-info.java", "module-info.java").contains(Tree.name(file));
  }

  String title() {
    return title;
  }
}
