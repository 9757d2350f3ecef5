package dev.phaxkit.schemas.internal.hook;

import dev.phaxkit.schemas.internal.format.Release;

/** Which phax is judging: this project's, or one upstream release. */
public sealed interface Dialect {
  Dialect THIS_PHAX = new ThisPhax();

  /** Return the newest release whose stamps this phax accepts. */
  Release release();

  /** This project's phax, which speaks the current hooks and those that upstream has dropped. */
  record ThisPhax() implements Dialect {
    @Override
    public Release release() {
      return Release.CURRENT;
    }

    @Override
    public String toString() {
      return "this phax";
    }
  }

  /** One release of the TypeScript original. */
  record Upstream(Release release) implements Dialect {
    @Override
    public String toString() {
      return "phax " + release;
    }
  }
}
