version: 1
description: A use that the rules allow draws no finding.
files:
  phax/core/src/main/java/dev/phaxkit/core/Sources.java: |
    package dev.phaxkit.core;

    import dev.phaxkit.schemas.Glob;

    final class Sources {
      static final Glob JAVA = Glob.of("**/*.java");
    }
verdict: pass
