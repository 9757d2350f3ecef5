package dev.phaxkit.conformance.internal.cases;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.core.Version;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.internal.format.Release;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a run was made on, which its reports name. */
public final class Provenance {
  static final Provenance UNKNOWN = new Provenance(null, List.of());

  private final List<ReleaseSpan> spans;
  private final Lazy<Optional<String>> commit;
  private final Lazy<Boolean> modified;

  /** Git is asked only once a report is written. */
  public Provenance(@Nullable Path directory, List<ReleaseSpan> spans) {
    this.spans = spans;
    Optional<Git> git = Optional.ofNullable(directory).map(Git::new);
    commit = new Lazy<>(() -> git.flatMap(here -> here.resolve("HEAD")));
    modified =
        new Lazy<>(
            () ->
                git.flatMap(here -> here.ask("--no-optional-locks", "status", "--porcelain"))
                    .filter(status -> !status.isEmpty())
                    .isPresent());
  }

  public Optional<String> commit() {
    return commit.get();
  }

  public boolean hasUncommittedChanges() {
    return modified.get();
  }

  /** List the upstream releases that were judged as. There are none for this project's phax. */
  public List<Release> releases() {
    return ReleaseSpan.releasesOf(spans);
  }

  public String line() {
    return "%s%s, by phax-conformance %s, as %s."
        .formatted(
            commit().map(id -> "Checked at commit " + id).orElse("Checked at no commit"),
            hasUncommittedChanges() ? " with uncommitted changes" : "",
            Version.number(),
            spans.isEmpty()
                ? "this project's phax"
                : spans.stream()
                    .map(ReleaseSpan::toString)
                    .collect(joining(", ", "upstream ", "")));
  }
}
