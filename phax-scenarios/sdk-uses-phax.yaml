version: 1
description: The SDK is in every provider's build, so it must not pull in phax itself.
files:
  provider-sdk/src/main/java/dev/phaxkit/sdk/Banner.java: |
    package dev.phaxkit.sdk;

    import dev.phaxkit.core.Version; // phax-expect: may-use

    final class Banner {
      static final String TEXT = Version.number();
    }
parts:
  provider-sdk/src/main/java/dev/phaxkit/sdk/Banner.java: provider-sdk
verdict: fail
