package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.language.Gap;
import dev.phaxkit.layers.language.Link;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;

/** A source file in one of the JVM's languages. */
final class JvmFile implements SourceFile {
  private final String path;
  private final boolean isRead;
  private final JvmNames names;
  private final TypeIndex index;
  private final List<Gap> gaps;
  private List<Link> links = List.of();

  JvmFile(String path, Scans.Result<JvmNames> result, TypeIndex index) {
    this.path = path;
    this.isRead = JvmLanguage.isRead(path) && result.scan().isPresent();
    this.names = result.scan().isPresent() ? result.scan().get() : JvmNames.unread(path, "");
    this.index = index;
    String problem = names.problem();
    if (!JvmLanguage.isRead(path)) {
      String language = JvmLanguage.EXTENSIONS.get(Tree.extension(path));
      this.gaps = List.of(Gap.of(path, "phax-layers does not read " + language));
    } else if (problem != null && result.gaps().isEmpty()) {
      this.gaps = List.of(Gap.unparsed(path, problem));
    } else {
      this.gaps = result.gaps();
    }
  }

  /** Find its links, once the index has every file. */
  SourceFile resolved() {
    links = index.links(path, names);
    return this;
  }

  JvmNames names() {
    return names;
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public boolean isRead() {
    return isRead;
  }

  @Override
  public boolean needsPart() {
    return JvmLanguage.needsPart(path);
  }

  @Override
  public List<Link> links() {
    return links;
  }

  @Override
  public List<Link> importsUnder(String prefix) {
    return new BannedImports(prefix, index).in(path, names);
  }

  @Override
  public List<Gap> gaps() {
    return gaps;
  }
}
