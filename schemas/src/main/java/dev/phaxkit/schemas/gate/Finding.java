package dev.phaxkit.schemas.gate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A breach of a rule, in a gate report or a brief.
 *
 * @param id unique in its report, and the same next time, so phax can mark it as still failing
 * @param rule the rule that is broken
 * @param location where it is broken
 * @param message what is wrong
 * @param related other places involved; may be empty
 * @param guide how to mend it, or null
 */
public record Finding(
    String id,
    String rule,
    Span location,
    String message,
    List<Related> related,
    @Nullable Guide guide) {
  public Finding {
    requireNonNull(id, "id");
    requireNonNull(rule, "rule");
    requireNonNull(location, "location");
    requireNonNull(message, "message");
    related = List.copyOf(related);
  }

  /** Another place that a finding involves, and why. */
  public record Related(Span location, String why) {
    public Related {
      requireNonNull(location, "location");
      requireNonNull(why, "why");
    }
  }

  /** Build a finding with no related place and no guide. */
  public static Finding of(String id, String rule, Span location, String message) {
    return new Finding(id, rule, location, message, List.of(), null);
  }

  /** Return this finding with a guide. */
  public Finding withGuide(String summary, String read) {
    return new Finding(id, rule, location, message, related, new Guide(summary, read));
  }
}
