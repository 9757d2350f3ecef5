package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.source.JvmNames;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What the Java modules of the repository and of the running JDK export. */
final class JavaModules {
  private JavaModules() {}

  /**
   * Return the packages that {@code import module} opens. A library's module is taken to export the
   * package that it is named after.
   *
   * @param descriptors the repository's own modules, by name
   */
  static Set<String> packagesOf(String module, Map<String, JvmNames> descriptors) {
    Set<String> packages = new TreeSet<>();
    Set<String> seen = new HashSet<>();
    Deque<String> next = new ArrayDeque<>(List.of(module));
    while (!next.isEmpty()) {
      String name = next.remove();
      if (!seen.add(name)) {
        continue;
      }
      JvmNames own = descriptors.get(name);
      Optional<Module> standard = ModuleLayer.boot().findModule(name);
      if (own != null) {
        packages.addAll(own.exports());
        own.modules().forEach(required -> next.add(required.name()));
      } else if (standard.isPresent()) {
        standard.get().getPackages().stream()
            .filter(standard.get()::isExported)
            .forEach(packages::add);
        standard.get().getDescriptor().requires().stream()
            .filter(
                required ->
                    required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
            .forEach(required -> next.add(required.name()));
      } else {
        packages.add(name);
      }
    }
    return packages;
  }

  /** Return the JDK's module that has a package. */
  static Optional<Module> standardModuleOf(String packageName) {
    return ModuleLayer.boot().modules().stream()
        .filter(module -> module.getPackages().contains(packageName))
        .findFirst();
  }
}
