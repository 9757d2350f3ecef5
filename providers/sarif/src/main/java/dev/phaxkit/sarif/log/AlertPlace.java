package dev.phaxkit.sarif.log;

/**
 * A location as the linter gave it.
 *
 * @param uri with its base applied, or empty if the linter named no file
 * @param startLine 0 if the linter named no line
 * @param why the location's own message, or empty
 */
public record AlertPlace(String uri, int startLine, int endLine, int column, String why) {}
