package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  private static final Path PINNED = Path.of("src/test/resources/public-api.txt");
  private static final Path FOUND = Path.of("target/public-api.txt");
  private static final Set<String> GIVEN =
      Set.of("equals", "hashCode", "toString", "values", "valueOf");

  @Test
  void thePublicApiChangesOnlyOnPurpose() throws IOException {
    List<String> found =
        api().stream()
            .map(
                line ->
                    line.startsWith(" ")
                        ? line.replaceAll("\\b([a-z0-9]+\\.)+(?=[A-Z])", "")
                        : line)
            .toList();
    Files.write(FOUND, found);

    assertThat(FOUND)
        .as("To publish an addition, copy dist/%s to dist/%s", FOUND, PINNED)
        .hasSameTextualContentAs(PINNED);
  }

  @Test
  void thePublicApiNamesNoInternalTypeAndNoJackson() {
    assertThat(api())
        .isNotEmpty()
        .noneMatch(line -> line.matches(".*(\\.internal\\.|dev\\.phaxkit\\.phax\\.|jackson).*"));
  }

  private static List<String> api() {
    return LayeringTest.PRODUCT.stream()
        .filter(
            type ->
                type.getPackageName()
                    .matches("dev\\.phaxkit\\.(schemas|sdk|conformance)(\\.(?!internal)\\w+)?"))
        .sorted(Comparator.comparing(JavaClass::getName))
        .map(JavaClass::reflect)
        .filter(type -> Modifier.isPublic(type.getModifiers()))
        .flatMap(type -> Stream.concat(Stream.of(type.getName()), members(type)))
        .toList();
  }

  private static Stream<String> members(Class<?> type) {
    return Stream.<Member[]>of(
            type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
        .flatMap(Stream::of)
        .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
        .filter(member -> !GIVEN.contains(member.getName()))
        .map(
            member ->
                "  " + signature(member).replace("public ", "").replace(type.getName() + ".", ""))
        .sorted();
  }

  private static String signature(Member member) {
    return member instanceof Field field
        ? field.toGenericString()
        : ((Executable) member).toGenericString();
  }
}
