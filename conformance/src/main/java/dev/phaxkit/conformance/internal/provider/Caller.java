package dev.phaxkit.conformance.internal.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Start one provider's process. After a timeout or a failure to start, it is left alone. */
public final class Caller {
  /** phax waits for a gate step for ever, which a check cannot do. */
  private static final Duration GATE_STEP_WAIT = Duration.ofMinutes(10);

  private final Subject subject;
  private final CheckedRepository repository;
  private final Duration limit;
  private final Map<Request, Lazy<Outcome>> remembered = new ConcurrentHashMap<>();
  private final AtomicReference<@Nullable String> stopped = new AtomicReference<>();
  private final Object oneAtATime = new Object();
  private volatile boolean slow;

  public Caller(Subject subject, CheckedRepository repository, @Nullable Duration timeout) {
    this.subject = subject;
    this.repository = repository;
    Optional<Duration> fixed = subject.protocol().key().flatMap(HookSpec::limit);
    this.limit =
        timeout == null
            ? fixed.orElse(GATE_STEP_WAIT)
            : fixed.filter(own -> own.compareTo(timeout) < 0).orElse(timeout);
  }

  public Subject subject() {
    return subject;
  }

  CheckedRepository repository() {
    return repository;
  }

  Duration limit() {
    return limit;
  }

  /** Call it, unless this very request has been sent before. */
  Outcome once(Request request, Conditions conditions) {
    return remembered
        .computeIfAbsent(request, key -> new Lazy<>(() -> call(request, conditions)))
        .get();
  }

  Outcome call(Request request, Conditions conditions) {
    // Calls side by side could push a slow provider past a limit that it keeps when alone.
    if (slow) {
      synchronized (oneAtATime) {
        return start(request, conditions);
      }
    }
    return start(request, conditions);
  }

  /** Stop calling it, and tell whether this is the first reason to. */
  boolean stop(String reason) {
    return stopped.compareAndSet(null, reason);
  }

  Halt skip() {
    return Halt.skip(String.valueOf(stopped.get()));
  }

  private Outcome start(Request request, Conditions conditions) {
    if (stopped.get() != null) {
      throw skip();
    }
    List<String> command =
        Stream.concat(conditions.wrapper().stream(), subject.command().stream()).toList();
    Outcome outcome =
        Launch.of(Shell.inAnyLocale(command), repository.root())
            .input(request.text().getBytes(UTF_8))
            .limit(limit)
            .environment(
                variables -> variables.putAll(request.cLocale() ? Map.of("LC_ALL", "C") : Map.of()))
            .environment(conditions.environment())
            .run();
    if (outcome.duration().compareTo(limit.dividedBy(10)) > 0) {
      slow = true;
    }
    return outcome;
  }
}
