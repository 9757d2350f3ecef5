package dev.phaxkit.junit.source;

/**
 * A test as the source declares it. A parameterised one runs as several cases.
 *
 * @param name its title in JavaScript, which is empty if that is computed; else its function's name
 * @param owner the class that it is in, or empty
 * @param index the index of its name among the file's tokens
 * @param isTodo whether it is a {@code test.todo}, which Jest reports as a pass
 * @param title its {@code @DisplayName}, or the pattern that its cases are named by, or empty
 * @param hasCases whether it is a Java test that runs as several cases
 */
public record DeclaredTest(
    String name,
    String owner,
    int line,
    int index,
    boolean isTodo,
    String title,
    boolean hasCases) {
  DeclaredTest(String name, String owner, int line, int index, boolean isTodo) {
    this(name, owner, line, index, isTodo, "", false);
  }
}
