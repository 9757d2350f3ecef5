package dev.phaxkit.layers.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gather a file's imports, and the qualified names that would let it do without one. */
final class References extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Map<String, Source.Reference> found = new LinkedHashMap<>();

  private References(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  static List<Source.Reference> in(CompilationUnitTree unit, SourcePositions positions) {
    References references = new References(unit, positions);
    references.scan(unit, null);
    return List.copyOf(references.found.values());
  }

  @Override
  public @Nullable Void visitPackage(PackageTree declaration, @Nullable Void unused) {
    return null;
  }

  @Override
  public @Nullable Void visitImport(ImportTree declaration, @Nullable Void unused) {
    dotted(declaration.getQualifiedIdentifier()).ifPresent(name -> add(name, declaration));
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
    if (startsUpperCase(select.getIdentifier())) {
      dotted(select.getExpression())
          .filter(owner -> owner.chars().noneMatch(Character::isUpperCase))
          .ifPresent(owner -> add(owner + "." + select.getIdentifier(), select));
    }
    return super.visitMemberSelect(select, null);
  }

  private void add(String name, Tree place) {
    // The JDK's own classes are most imports, and no repository's part holds them.
    if (!name.startsWith("java.") && !found.containsKey(name)) {
      long line = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, place));
      found.put(name, new Source.Reference(name, (int) Math.max(1, line)));
    }
  }

  static Optional<String> dotted(@Nullable Tree tree) {
    Deque<CharSequence> names = new ArrayDeque<>();
    Tree rest = tree;
    while (rest instanceof MemberSelectTree select) {
      names.push(select.getIdentifier());
      rest = select.getExpression();
    }
    if (!(rest instanceof IdentifierTree first)) {
      return Optional.empty();
    }
    names.push(first.getName());
    return Optional.of(String.join(".", names));
  }

  private static boolean startsUpperCase(CharSequence name) {
    return name.toString().codePoints().limit(1).anyMatch(Character::isUpperCase);
  }
}
