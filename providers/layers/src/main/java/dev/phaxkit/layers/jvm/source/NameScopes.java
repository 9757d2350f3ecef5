package dev.phaxkit.layers.jvm.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Find the simple names that a file uses outside the reach of its own declarations. A declaration
 * hides a name in its whole scope, even before it, and nowhere else.
 */
final class NameScopes {
  /** A use, and the one before it of the same name. The order counts uses of any name. */
  private record Mention(int order, int place, @Nullable Mention earlier) {}

  /** The uses of one name that no closed scope has hidden, latest first. */
  private static final class Name {
    @Nullable Mention asType;
    @Nullable Mention asAnything;
    boolean isHiddenEverywhere;
  }

  private record Declaration(Name name, boolean isType) {}

  private record Scope(int firstOrder, int firstDeclaration) {}

  private final Map<String, Name> names = new LinkedHashMap<>();
  private final List<Declaration> declarations = new ArrayList<>();
  private final Deque<Scope> scopes = new ArrayDeque<>();
  private int order;

  NameScopes() {
    open();
  }

  void open() {
    scopes.push(new Scope(order, declarations.size()));
  }

  void close() {
    Scope scope = scopes.pop();
    while (declarations.size() > scope.firstDeclaration()) {
      Declaration declaration = declarations.remove(declarations.size() - 1);
      Name name = declaration.name();
      name.asAnything = before(scope, name.asAnything);
      if (declaration.isType()) {
        name.asType = before(scope, name.asType);
      }
    }
  }

  /** Declare a name in the innermost scope. A variable or a function hides no type. */
  void declare(String text, boolean isType) {
    Name name = name(text);
    name.isHiddenEverywhere |= isType && scopes.size() == 1;
    declarations.add(new Declaration(name, isType));
  }

  /**
   * Note a use.
   *
   * @param place a number that grows through the file, such as a line
   * @param isType whether only a type can stand there
   */
  void use(String text, int place, boolean isType) {
    Name name = name(text);
    Mention last = isType ? name.asType : name.asAnything;
    // A use that is left from this scope, or from one inside it, shares the fate of this one.
    if (name.isHiddenEverywhere
        || (last != null && last.order() >= scopes.element().firstOrder())) {
      return;
    }
    Mention mention = new Mention(order++, place, last);
    if (isType) {
      name.asType = mention;
    } else {
      name.asAnything = mention;
    }
  }

  /** Close every scope, and return each name that is left, with the place of its first use. */
  List<JvmNames.Reference> free() {
    while (!scopes.isEmpty()) {
      close();
    }
    List<JvmNames.Reference> free = new ArrayList<>();
    for (Map.Entry<String, Name> entry : names.entrySet()) {
      int place = Math.min(first(entry.getValue().asType), first(entry.getValue().asAnything));
      if (place != Integer.MAX_VALUE) {
        free.add(new JvmNames.Reference(entry.getKey(), place));
      }
    }
    return free;
  }

  private Name name(String text) {
    Name name = names.get(text);
    if (name == null) {
      name = new Name();
      names.put(text, name);
    }
    return name;
  }

  private static @Nullable Mention before(Scope scope, @Nullable Mention latest) {
    Mention mention = latest;
    while (mention != null && mention.order() >= scope.firstOrder()) {
      mention = mention.earlier();
    }
    return mention;
  }

  private static int first(@Nullable Mention latest) {
    int place = Integer.MAX_VALUE;
    for (Mention mention = latest; mention != null; mention = mention.earlier()) {
      place = mention.place();
    }
    return place;
  }
}
