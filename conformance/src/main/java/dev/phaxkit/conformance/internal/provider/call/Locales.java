package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.core.process.Launch;
import java.nio.file.Path;
import java.util.List;

/** The two locales that a provider's answers are compared under. */
final class Locales {
  static final String C = "C";

  private static final String INHERITED = "";

  // A child is asked, because the launcher may have given this JVM another locale than the user's.
  private static final Lazy<Boolean> CALLER_USES_UTF_8 =
      new Lazy<>(
          () ->
              Launch.of(List.of("locale", "charmap"), Path.of("/"))
                  .run()
                  .stdoutText()
                  .strip()
                  .equals("UTF-8"));

  private Locales() {}

  static String opposite(String locale) {
    if (CALLER_USES_UTF_8.get()) {
      return locale.equals(C) ? INHERITED : C;
    }
    return locale.equals(C) || locale.equals(INHERITED) ? "C.UTF-8" : C;
  }
}
