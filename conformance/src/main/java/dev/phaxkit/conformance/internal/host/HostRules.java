package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.conformance.internal.host.fixture.HostRule;
import dev.phaxkit.conformance.internal.host.fixture.RuleFixtures;
import java.util.List;

/** The rules of the packaged fixtures. */
public final class HostRules {
  private HostRules() {}

  public static List<HostRule> all() {
    return FixtureFiles.packaged().stream().map(RuleFixtures::rule).toList();
  }
}
