package dev.phaxkit.schemas.internal;

import java.util.regex.Pattern;

/** Tells a program that is not installed from one that ran and failed. */
public final class MissingTool {
  private static final Pattern LAUNCHER_SAYS_SO =
      Pattern.compile("(?m)^\\S*python[\\d.]*: No module named |^error: no such command: ");

  private static final Pattern SOMETHING_NOT_FOUND =
      Pattern.compile(
          "(?i)not found|exited with code 12[67]|cannot find (module|package)|no module named");

  private MissingTool() {}

  /** Tell whether a launcher, such as a shell, npm or {@code python -m}, found nothing to start. */
  public static boolean isCertain(int exitCode, String stderr) {
    return exitCode == 126
        || exitCode == 127
        || (exitCode != 0 && LAUNCHER_SAYS_SO.matcher(stderr).find());
  }

  /** Tell whether a log hints at a missing program or library. This is only fit for advice. */
  public static boolean isLikely(String log) {
    return SOMETHING_NOT_FOUND.matcher(log).find();
  }
}
