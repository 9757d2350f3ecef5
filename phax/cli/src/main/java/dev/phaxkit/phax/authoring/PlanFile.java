package dev.phaxkit.phax.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateProfile;
import dev.phaxkit.core.plan.Skeleton;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.store.Slugs;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** A new file in docs/plans. */
public final class PlanFile {
  private static final String FRONT_MATTER = "---\nstatus: Draft\nsource-spec: null\n---\n";
  private static final int MAX_SLUG = 200;

  private final Workspace workspace;
  private final String slug;
  private final String name;

  private PlanFile(Workspace workspace, String slug, String name) {
    this.workspace = workspace;
    this.slug = slug;
    this.name = name;
  }

  /** Name it after a slug and a time. A bad slug is refused, and so is a name that is taken. */
  public static PlanFile named(Workspace workspace, String slug, Instant now) {
    if (slug.length() > MAX_SLUG || !slug.matches(Slugs.PATTERN)) {
      throw new PhaxException(
          ExitCode.BAD_INPUT,
          Text.quote(slug)
              + " is not a slug: use up to 200 lower-case letters, digits and single hyphens, as in add-invoices");
    }
    String stamp =
        DateTimeFormatter.ofPattern("yyMMddHHmm", Locale.ROOT).format(now.atOffset(ZoneOffset.UTC));
    PlanFile file = new PlanFile(workspace, slug, "docs/plans/" + stamp + "-" + slug + "-plan.md");
    if (Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS)) {
      throw new PhaxException(ExitCode.FAILURE, file.name + " already exists: choose another slug");
    }
    return file;
  }

  /** Return its path from the working tree's root. */
  public String name() {
    return name;
  }

  public void writeSkeleton(Config config) throws IOException {
    String title = Character.toUpperCase(slug.charAt(0)) + slug.substring(1).replace('-', ' ');
    write(FRONT_MATTER + skeleton(title, config));
  }

  static String skeleton(String title, Config config) {
    return Skeleton.text(title, config.gateProfile().map(GateProfile::id));
  }

  /**
   * Turn a planner's answer into a draft plan. Any fence around it or front matter in it is
   * dropped.
   */
  static String draft(String answer) {
    List<String> lines = answer.strip().lines().toList();
    if (lines.size() > 1
        && lines.get(0).matches("(?i)(`{3,}|~{3,}) *(markdown|md)? *")
        && lines.get(lines.size() - 1).matches("`{3,}|~{3,}")) {
      lines = lines.subList(1, lines.size() - 1);
    }
    if (!lines.isEmpty() && lines.get(0).strip().equals("---")) {
      int end = lines.stream().skip(1).map(String::strip).toList().indexOf("---");
      lines = end < 0 ? lines : lines.subList(end + 2, lines.size());
    }
    return FRONT_MATTER + String.join("\n", lines).strip() + "\n";
  }

  void write(String text) throws IOException {
    Files.createDirectories(requireNonNull(path().getParent()));
    Files.write(path(), text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
  }

  /** Commit one file alone, whatever else is staged. */
  static void commitAlone(Git git, String path, String message) {
    git.run("--literal-pathspecs", "add", "--", path);
    git.run("--literal-pathspecs", "commit", "--quiet", "--only", "--message", message, "--", path);
  }

  void commit() {
    try {
      commitAlone(workspace.git(), name, "docs: draft the plan " + slug);
    } catch (PhaxException e) {
      throw new PhaxException(
          e.exitCode(), e.reason(), List.of("The plan is in " + name + ", uncommitted."));
    }
  }

  private Path path() {
    return workspace.root().resolve(name);
  }
}
