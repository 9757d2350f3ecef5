package dev.phaxkit.layers.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExportsTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gather the names that a parsed Java file declares, imports and uses. */
final class JavaNames extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Map<String, Integer> references = new LinkedHashMap<>();
  private final Map<String, Integer> simpleNames = new LinkedHashMap<>();
  private final Set<String> ownNames = new HashSet<>();

  private JavaNames(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  static Source in(String file, CompilationUnitTree unit, SourcePositions positions) {
    JavaNames names = new JavaNames(unit, positions);
    names.scan(unit, null);
    names.simpleNames.keySet().removeAll(names.ownNames);
    // The file's name counts too, since the parser may have given up before the declaration.
    Set<String> declared = new HashSet<>(Set.of(Source.stem(file)));
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        declared.add(type.getSimpleName().toString());
      }
    }
    return new Source(
        file,
        dotted(unit.getPackageName()).orElse(""),
        Set.copyOf(declared),
        Set.of(),
        Source.references(names.references),
        Source.references(names.simpleNames),
        Set.of(),
        Optional.empty());
  }

  @Override
  public @Nullable Void visitPackage(PackageTree declaration, @Nullable Void unused) {
    return scan(declaration.getAnnotations(), null);
  }

  @Override
  public @Nullable Void visitExports(ExportsTree directive, @Nullable Void unused) {
    return null;
  }

  @Override
  public @Nullable Void visitImport(ImportTree declaration, @Nullable Void unused) {
    dotted(declaration.getQualifiedIdentifier())
        .ifPresent(
            name -> {
              add(references, name, declaration);
              ownNames.add(name.substring(name.lastIndexOf('.') + 1));
            });
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
    Optional<String> name = dotted(select);
    if (name.isEmpty()) {
      return super.visitMemberSelect(select, null);
    }
    String[] names = name.get().split("\\.", -1);
    if (Source.isCapitalized(names[0])) {
      add(simpleNames, names[0], select);
    } else if (Stream.of(names).anyMatch(Source::isCapitalized)) {
      add(references, name.get(), select);
    }
    return null;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
    String name = identifier.getName().toString();
    if (Source.isCapitalized(name)) {
      add(simpleNames, name, identifier);
    }
    return null;
  }

  @Override
  public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
    ownNames.add(type.getSimpleName().toString());
    return super.visitClass(type, null);
  }

  @Override
  public @Nullable Void visitTypeParameter(TypeParameterTree parameter, @Nullable Void unused) {
    ownNames.add(parameter.getName().toString());
    return super.visitTypeParameter(parameter, null);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
    ownNames.add(String.valueOf(variable.getName()));
    return super.visitVariable(variable, null);
  }

  private void add(Map<String, Integer> lines, String name, Tree place) {
    if (!lines.containsKey(name)) {
      long start = Math.max(0, positions.getStartPosition(unit, place));
      lines.put(name, (int) Math.max(1, unit.getLineMap().getLineNumber(start)));
    }
  }

  private static Optional<String> dotted(@Nullable Tree tree) {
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
}
