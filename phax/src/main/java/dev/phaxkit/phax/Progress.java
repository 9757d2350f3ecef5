package dev.phaxkit.phax;

/** Where a long command says what it is doing, one line at a time. */
public interface Progress {
  void line(String text);

  void warn(String text);
}
