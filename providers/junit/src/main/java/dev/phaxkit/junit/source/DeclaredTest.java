package dev.phaxkit.junit.source;

/**
 * A test as the source declares it. A parameterised one runs as several cases.
 *
 * @param name its title in JavaScript, which is empty if that is computed; else its function's name
 * @param owner the class that it is in, or empty
 * @param index the index of its name among the file's tokens
 * @param isTodo whether it is a {@code test.todo}, which Jest reports as a pass
 */
public record DeclaredTest(String name, String owner, int line, int index, boolean isTodo) {}
