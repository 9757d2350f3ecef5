package dev.phaxkit.junit.source;

import java.util.List;

/**
 * One mark of an expected failure.
 *
 * @param from the index of its first token
 * @param to the index after its last token
 * @param subject the name of what it is on, by which it is recognised in another commit
 * @param tests the tests that it covers; several if it is on a class or a module
 */
public record Mark(int from, int to, int line, String subject, List<DeclaredTest> tests) {}
