package dev.phaxkit.conformance.internal.engine;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** A class or a directory, whose children are the cases selected from its suite. */
final class SuiteDescriptor extends AbstractTestDescriptor {
  static final String CASE = "case";

  private final SuiteSelector selection;
  private final JupiterAnnotations annotations;

  SuiteDescriptor(UniqueId id, String name, @Nullable TestSource source, SuiteSelector selection) {
    super(id, name, source);
    this.selection = selection;
    this.annotations =
        source instanceof ClassSource owner
            ? JupiterAnnotations.on(owner.getJavaClass())
            : JupiterAnnotations.NONE;
  }

  Optional<String> disabledBecause() {
    return annotations.disabledBecause();
  }

  @Override
  public Set<TestTag> getTags() {
    return annotations.tags();
  }

  SuiteSelector selection() {
    return selection;
  }

  void selectAll() {
    selection.suite().cases().forEach(this::add);
  }

  void select(String id) {
    add(
        selection.suite().cases().stream()
            .filter(test -> test.id().equals(id))
            .findFirst()
            .orElseGet(() -> untestable(id, new CannotTestException("there is no case " + id))));
  }

  /** Make a case that throws. Without it, a suite that cannot be built would pass with no tests. */
  static Case untestable(String id, RuntimeException reason) {
    return new Case(
        id,
        "",
        Lane.POOLED,
        () -> {
          throw reason;
        });
  }

  @Override
  public Type getType() {
    return Type.CONTAINER;
  }

  private void add(Case test) {
    // Some Surefire versions drop a result that has no method source, failures included.
    TestSource source =
        getSource().orElse(null) instanceof ClassSource owner
            ? MethodSource.from(owner.getClassName(), test.id())
            : null;
    addChild(new CaseDescriptor(getUniqueId().append(CASE, test.id()), source, test));
  }

  static final class CaseDescriptor extends AbstractTestDescriptor {
    final Case test;

    CaseDescriptor(UniqueId id, @Nullable TestSource source, Case test) {
      super(id, test.id(), source);
      this.test = test;
    }

    @Override
    public Type getType() {
      return Type.TEST;
    }

    // A build's tag filter asks each test for its tags, and never looks at the test's parent.
    @Override
    public Set<TestTag> getTags() {
      return getParent().map(TestDescriptor::getTags).orElse(Set.of());
    }
  }
}
