package dev.phaxkit.core;

import java.io.IOException;

/** Some work that gives a value, and may fail on a file. */
public interface IoAction<T> {
  T run() throws IOException;
}
