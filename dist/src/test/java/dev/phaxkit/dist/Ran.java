package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

/** Hold what a finished command left. */
record Ran(int exit, String out, String err) {
  /** Fail, showing both streams, unless the command exited 0. */
  Ran ok() {
    return exits(0);
  }

  /** Fail, showing both streams, unless the command exited with this code. */
  Ran exits(int expected) {
    assertThat(exit).as("exit code%nstdout:%n%s%nstderr:%n%s", out, err).isEqualTo(expected);
    return this;
  }
}
