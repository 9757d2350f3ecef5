package dev.phaxkit.layers.scanners;

import dev.phaxkit.layers.go.GoScanner;
import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.python.PythonScanner;
import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.typescript.ScriptScanner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Any bytes, in any language, give a result and no exception. bin/fuzz runs this too. */
public final class ScannerFuzzer {
  private ScannerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    List<Integer> lines = new ArrayList<>();
    for (String file : List.of("a.ts", "a.tsx", "a.vue", "a.astro")) {
      ScriptScanner.scan(file, bytes(input)).all().forEach(each -> lines.add(each.line()));
    }
    PythonScanner.scan("a.py", bytes(input)).all().forEach(each -> lines.add(each.line()));
    GoScanner.scan("a.go", bytes(input)).all().forEach(each -> lines.add(each.line()));
    for (String file : List.of("A.java", "module-info.java", "A.kt")) {
      JvmNames.scan(file, bytes(input)).references().forEach(each -> lines.add(each.line()));
    }
    if (lines.stream().anyMatch(line -> line < 1 || line > input.length)) {
      throw new AssertionError("A line lies outside the file: " + lines);
    }
  }

  private static SourceBytes bytes(byte[] input) throws IOException {
    return new SourceBytes().read(new ByteArrayInputStream(input));
  }
}
