package dev.phaxkit.conformance.internal.engine;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.Table;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathRootSelector;
import org.junit.platform.engine.discovery.DirectorySelector;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.ModuleSelector;
import org.junit.platform.engine.discovery.PackageNameFilter;
import org.junit.platform.engine.discovery.PackageSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.DirectorySource;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** Turn selectors into suites and cases. Build tools repeat discovery, so it starts no process. */
final class Discovery {
  private static final String CLASS = "class";
  private static final String DIRECTORY = "directory";

  private final EngineDiscoveryRequest request;
  private final EngineDescriptor engine;
  private final Settings settings;
  private final Map<UniqueId, SuiteDescriptor> suites = new HashMap<>();

  Discovery(EngineDiscoveryRequest request, UniqueId engineId) {
    this.request = request;
    this.engine = new EngineDescriptor(engineId, "phax conformance");
    this.settings = new Settings(request.getConfigurationParameters());
  }

  TestDescriptor resolve() {
    request.getSelectorsByType(DiscoverySelector.class).forEach(this::resolve);
    return engine;
  }

  private void resolve(DiscoverySelector selector) {
    if (selector instanceof SuiteSelector built) {
      suite("suite", "given", built.suite().title(), null, () -> built).selectAll();
    } else if (selector instanceof ClassSelector type) {
      ofClass(type.getJavaClass()).ifPresent(SuiteDescriptor::selectAll);
    } else if (selector instanceof MethodSelector method) {
      ofClass(method.getJavaClass()).ifPresent(suite -> suite.select(method.getMethodName()));
    } else if (selector instanceof DirectorySelector directory) {
      ofDirectory(directory.getPath()).ifPresent(SuiteDescriptor::selectAll);
    } else if (selector instanceof UniqueIdSelector id) {
      resolve(id.getUniqueId());
    } else {
      scan(selector).forEach(type -> ofClass(type).ifPresent(SuiteDescriptor::selectAll));
    }
  }

  private void resolve(UniqueId id) {
    List<UniqueId.Segment> segments = id.getSegments();
    int depth = engine.getUniqueId().getSegments().size();
    if (!id.hasPrefix(engine.getUniqueId()) || segments.size() == depth) {
      return;
    }
    String value = segments.get(depth).getValue();
    SuiteDescriptor suite =
        (segments.get(depth).getType().equals(DIRECTORY)
                ? ofDirectory(Path.of(value))
                : ReflectionSupport.tryToLoadClass(value).toOptional().flatMap(this::ofClass))
            .orElseThrow(() -> new CannotTestException("cannot resolve " + id));
    if (segments.size() == depth + 1) {
      suite.selectAll();
    } else {
      suite.select(id.getLastSegment().getValue());
    }
  }

  private List<Class<?>> scan(DiscoverySelector selector) {
    Predicate<String> names =
        Filter.composeFilters(request.getFiltersByType(ClassNameFilter.class)).toPredicate();
    Predicate<String> packages =
        Filter.composeFilters(request.getFiltersByType(PackageNameFilter.class)).toPredicate();
    Predicate<Class<?>> wanted = type -> packages.test(type.getPackageName());
    if (selector instanceof PackageSelector in) {
      return ReflectionSupport.findAllClassesInPackage(in.getPackageName(), wanted, names);
    }
    if (selector instanceof ClasspathRootSelector in) {
      return ReflectionSupport.findAllClassesInClasspathRoot(in.getClasspathRoot(), wanted, names);
    }
    return selector instanceof ModuleSelector in
        ? ReflectionSupport.findAllClassesInModule(in.getModuleName(), wanted, names)
        : List.of();
  }

  private Optional<SuiteDescriptor> ofClass(Class<?> type) {
    return AnnotatedSuites.isAnnotated(type)
        ? Optional.of(
            suite(
                CLASS,
                type.getName(),
                type.getSimpleName(),
                ClassSource.from(type),
                () -> AnnotatedSuites.of(type, settings)))
        : Optional.empty();
  }

  private Optional<SuiteDescriptor> ofDirectory(Path given) {
    Path directory = given.toAbsolutePath().normalize();
    String name = directory.toString();
    return DirectorySuites.of(directory, settings)
        .map(
            build -> suite(DIRECTORY, name, name, DirectorySource.from(directory.toFile()), build));
  }

  private SuiteDescriptor suite(
      String kind,
      String value,
      String name,
      @Nullable TestSource source,
      Supplier<SuiteSelector> build) {
    return suites.computeIfAbsent(
        engine.getUniqueId().append(kind, value),
        id -> {
          SuiteDescriptor suite = new SuiteDescriptor(id, name, source, orUntestable(name, build));
          engine.addChild(suite);
          return suite;
        });
  }

  private static SuiteSelector orUntestable(String name, Supplier<SuiteSelector> build) {
    try {
      return build.get();
    } catch (RuntimeException e) {
      Table none = new Table("", List.of(), List.of(), List.of());
      List<Case> cases = List.of(SuiteDescriptor.untestable("setup", e));
      return new SuiteSelector(
          new Suite(name, cases, List.of(), false, 1, all -> none), result -> {}, run -> {});
    }
  }
}
