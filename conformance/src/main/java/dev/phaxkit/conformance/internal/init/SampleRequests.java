package dev.phaxkit.conformance.internal.init;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One typical request for each hook. The start-up archives are trained by answering them. */
public final class SampleRequests {
  /** What a sample holds where a real request names a commit. */
  private static final String NO_COMMIT = "0".repeat(40);

  private SampleRequests() {}

  /** Take a folder and a commit, and write each hook's request there, named after the hook. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (HookSpec hook : Hooks.ALL) {
      Files.writeString(folder.resolve(hook.id()), of(hook).replace(NO_COMMIT, args[1]));
    }
  }

  static String of(HookSpec hook) {
    return HookResources.text(hook, "request.json");
  }
}
