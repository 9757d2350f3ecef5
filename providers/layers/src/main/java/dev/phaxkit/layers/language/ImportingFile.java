package dev.phaxkit.layers.language;

import dev.phaxkit.layers.language.Imports.Import;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A source file whose uses are its imports. A resolver fills it in. */
public final class ImportingFile implements SourceFile {
  private final String path;
  private final FolderSurvey survey;
  private final Optional<Imports> imports;
  private final List<Link> links = new ArrayList<>();
  private final Set<String> linked = new HashSet<>();
  private final List<Gap> gaps;

  ImportingFile(String path, FolderSurvey survey, Scans.Result<Imports> result) {
    this.path = path;
    this.survey = survey;
    this.imports = result.scan();
    this.gaps = new ArrayList<>(result.gaps());
    if (imports.isPresent()) {
      String problem = imports.get().problem();
      if (problem != null && gaps.isEmpty()) {
        gaps.add(Gap.unparsed(path, problem));
      }
      int computed = imports.get().computedLine();
      if (computed > 0) {
        gaps.add(new Gap(path, "it imports a name that it computes", "line " + computed));
      }
    }
  }

  /** Return the imports, in the file's order. */
  public List<Import> imports() {
    return imports.isPresent() ? imports.get().all() : List.of();
  }

  public void add(Link link) {
    if (linked.add(link.name())) {
      links.add(link);
    }
  }

  public void add(Gap gap) {
    gaps.add(gap);
  }

  /** Note an import that is meant for the repository's own code, but names no file. */
  public void addUnresolved(Import missing) {
    String detail = "line " + missing.line() + ": " + missing.module();
    gaps.add(new Gap(path, "it imports something that does not exist", detail));
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public boolean isRead() {
    return imports.isPresent();
  }

  @Override
  public List<Link> links() {
    return links;
  }

  @Override
  public List<Link> importsUnder(String prefix) {
    List<Link> found = new ArrayList<>();
    for (Import each : imports()) {
      survey
          .nameUnder(prefix, path, each)
          .ifPresent(
              name -> found.add(new Link(each.line(), name, name, Link.Kind.ALL, List.of())));
    }
    return found;
  }

  @Override
  public List<Gap> gaps() {
    return gaps;
  }
}
