package dev.phaxkit.conformance.internal.engine;

import java.lang.annotation.Annotation;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestTag;

/**
 * What Jupiter's {@code @Tag} and {@code @Disabled} say about a conformance class. They are looked
 * up by name, so that the kit works in a build that has no Jupiter.
 *
 * @param disabledBecause why the class must not run, or nothing if it may
 */
record JupiterAnnotations(Set<TestTag> tags, Optional<String> disabledBecause) {
  static final JupiterAnnotations NONE = new JupiterAnnotations(Set.of(), Optional.empty());

  static JupiterAnnotations on(Class<?> type) {
    Set<TestTag> tags = new LinkedHashSet<>();
    load("Tag", type).stream()
        .flatMap(tag -> AnnotationSupport.findRepeatableAnnotations(type, tag).stream())
        .map(JupiterAnnotations::value)
        // Jupiter drops an invalid tag too, such as one that holds a space.
        .filter(TestTag::isValid)
        .forEach(name -> tags.add(TestTag.create(name)));
    Optional<String> disabledBecause =
        load("Disabled", type)
            .flatMap(disabled -> AnnotationSupport.findAnnotation(type, disabled))
            .map(JupiterAnnotations::value)
            .map(reason -> reason.isBlank() ? type + " is @Disabled" : reason);
    return new JupiterAnnotations(tags, disabledBecause);
  }

  private static Optional<Class<? extends Annotation>> load(String name, Class<?> user) {
    // Not through ReflectionSupport, which takes a class loader only from JUnit 5.10.
    try {
      return Optional.of(
          Class.forName("org.junit.jupiter.api." + name, false, user.getClassLoader())
              .asSubclass(Annotation.class));
    } catch (ClassNotFoundException withoutJupiter) {
      return Optional.empty();
    }
  }

  private static String value(Annotation annotation) {
    return String.valueOf(
        ReflectionSupport.invokeMethod(
            ReflectionSupport.findMethod(annotation.annotationType(), "value").orElseThrow(),
            annotation));
  }
}
