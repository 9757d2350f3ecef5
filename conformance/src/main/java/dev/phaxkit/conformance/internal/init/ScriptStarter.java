package dev.phaxkit.conformance.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A provider that is one script. */
final class ScriptStarter {
  /** A line such as {@code @PRELUDE@} stands for the language's template of that name. */
  private static final Pattern INCLUDE = Pattern.compile("(?m)^@([A-Z]+)@$");

  private static final String SH_HELPER = "json.sh";

  private ScriptStarter() {}

  static Scaffold of(
      HookSpec hook, Language language, String interpreter, String extension, Path folder)
      throws IOException {
    String script =
        INCLUDE
            .matcher(HookResources.text(hook, "starter" + extension))
            .replaceAll(
                include ->
                    Matcher.quoteReplacement(
                        Scaffold.template(language, include.group(1).toLowerCase(Locale.ROOT))));
    Map<String, byte[]> files = new TreeMap<>();
    files.put(hook.id() + extension, script.getBytes(UTF_8));
    if (language == Language.SH && !isOurHelper(folder.resolve(SH_HELPER))) {
      files.put(SH_HELPER, Scaffold.template(language, SH_HELPER).getBytes(UTF_8));
    }
    return new Scaffold(files, Map.of(), List.of(interpreter), hook.id() + extension, List.of());
  }

  /** The scripts of a folder share the helper, even if an older init wrote it or it was edited. */
  private static boolean isOurHelper(Path file) throws IOException {
    return Files.isRegularFile(file)
        && new String(Files.readAllBytes(file), UTF_8).contains("\nread_request() {");
  }
}
