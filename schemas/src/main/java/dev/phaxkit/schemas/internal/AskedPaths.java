package dev.phaxkit.schemas.internal;

import dev.phaxkit.schemas.Glob;
import java.util.ArrayList;
import java.util.List;

/** Compare with the paths of a request, each of which is a file or a folder. */
public final class AskedPaths {
  private AskedPaths() {}

  /** Tell whether a path is one of them or lies under one, by whole segments. */
  public static boolean hold(List<String> asked, String path) {
    return asked.stream()
        .map(AskedPaths::plain)
        .anyMatch(each -> each.isEmpty() || (plain(path) + "/").startsWith(each + "/"));
  }

  /** Tell whether a glob matches one of them, or could match a file under one. */
  public static boolean reach(List<String> asked, String glob) {
    List<Glob> starts = new ArrayList<>();
    for (int end = glob.length(); end > 0; end = glob.lastIndexOf('/', end - 1)) {
      starts.add(Glob.of(glob.substring(0, end)));
    }
    return asked.stream()
        .map(AskedPaths::plain)
        .anyMatch(each -> each.isEmpty() || starts.stream().anyMatch(start -> start.matches(each)));
  }

  private static String plain(String path) {
    return path.replaceFirst("^\\.(/|$)", "").replaceFirst("/$", "");
  }
}
