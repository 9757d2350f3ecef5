package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.go.GoLanguage;
import dev.phaxkit.layers.jvm.JvmLanguage;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.python.PythonLanguage;
import dev.phaxkit.layers.typescript.TypeScriptLanguage;
import java.util.List;

/** The languages that phax-layers reads. */
public final class Languages {
  private Languages() {}

  /** Where two languages have a project in one folder, the earlier one names the part. */
  public static List<SourceLanguage> all() {
    return List.of(
        new JvmLanguage(), new TypeScriptLanguage(), new PythonLanguage(), new GoLanguage());
  }
}
