version: 1
description: A use that the rules allow draws no finding.
files:
  phax/src/main/java/dev/phaxkit/phax/Sources.java: |
    package dev.phaxkit.phax;

    import dev.phaxkit.schemas.Glob;

    final class Sources {
      static final Glob JAVA = Glob.of("**/*.java");
    }
verdict: pass
