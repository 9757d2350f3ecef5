version: 1
description: The SDK is in every provider's build, so it must not pull in the command line.
files:
  provider-sdk/src/main/java/dev/phaxkit/sdk/Banner.java: |
    package dev.phaxkit.sdk;

    import dev.phaxkit.phax.Version; // phax-expect: may-use

    final class Banner {
      static final String TEXT = Version.number();
    }
parts:
  provider-sdk/src/main/java/dev/phaxkit/sdk/Banner.java: provider-sdk
verdict: fail
