package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.host.fixture.BrokenHost;
import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.conformance.internal.host.fixture.RuleFixtures;
import java.util.LinkedHashMap;
import java.util.Map;

/** The wrappers that prove that a rule's cases can fail. */
public final class BrokenHosts {
  private BrokenHosts() {}

  public static Map<String, BrokenHost> byRule() {
    Map<String, BrokenHost> hosts = new LinkedHashMap<>();
    for (RuleFixtures entry : FixtureFiles.packaged()) {
      entry.broken().ifPresent(host -> hosts.put(entry.rule().id(), host));
    }
    return hosts;
  }
}
