package dev.phaxkit.schemas.internal.hook;

import dev.phaxkit.schemas.internal.format.Exchange;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The description of one hook. Its traits are independent of each other, so ask for the one that
 * matters: acceptance has a config key and a time limit, yet is judged as a gate step is.
 *
 * <p>Only {@link Hooks} calls the methods that set a trait, as it makes its constants.
 */
public abstract class HookSpec {
  /** When phax writes a request on the provider's stdin. */
  public enum RequestUse {
    ALWAYS,
    /** Only for a gate step with an {@code input} key, though a provider usually wants one. */
    OPTIONAL,
    /** Only for a gate step with an {@code input} key. The hook itself defines no request. */
    NOT_DEFINED
  }

  /** What a non-zero exit means. */
  public enum NonZeroExit {
    /** The provider declines to answer, and stdout is not read. */
    DECLINES,
    /** Stdout is still read, since a checker commonly exits 1 when it has findings. */
    STILL_REPORTS
  }

  /** What a provider may count on besides reading the working tree. */
  public enum Freedom {
    /** It runs in a gate, where a build may write caches and take a long time. */
    MAY_WRITE_CACHES,
    /** A person or an agent waits for it, so it should answer quickly and write nothing. */
    SHOULD_NOT_WRITE,
    /** A sandboxed planner calls it, so it must work with no network and nothing writable. */
    SANDBOXED
  }

  private final String id;
  private final String noun;
  private @Nullable String configKey;
  private final List<HookSetting> settings = new ArrayList<>();
  private int limitSeconds;
  private RequestUse requestUse = RequestUse.ALWAYS;
  private NonZeroExit nonZeroExit = NonZeroExit.DECLINES;
  private Freedom freedom = Freedom.SHOULD_NOT_WRITE;
  private boolean answerDescribesTree;
  private @Nullable String fieldAboutTheTree;
  private boolean runsAlone;
  private boolean indentedUpstream;
  private @Nullable HookSpec successor;

  HookSpec(String id, String noun) {
    this.id = id;
    this.noun = noun;
  }

  /** Return the name that command lines, case ids and a gate step's {@code output} use. */
  public String id() {
    return id;
  }

  /** Return what a message calls the provider, such as "scope provider". */
  public String noun() {
    return noun;
  }

  /** Return the config key that declares it, or nothing if a gate step's {@code output} does. */
  public Optional<String> configKey() {
    return Optional.ofNullable(configKey);
  }

  /** Return the keys that may stand beside its command in the config. */
  public List<HookSetting> settings() {
    return Collections.unmodifiableList(settings);
  }

  /** Return how long phax waits for an answer, or nothing if it waits for ever. */
  public Optional<Duration> limit() {
    return limitSeconds == 0 ? Optional.empty() : Optional.of(Duration.ofSeconds(limitSeconds));
  }

  public RequestUse requestUse() {
    return requestUse;
  }

  public NonZeroExit nonZeroExit() {
    return nonZeroExit;
  }

  public Freedom freedom() {
    return freedom;
  }

  /** Tell whether the whole answer reports the state of the files, and so changes with them. */
  public boolean answerDescribesTree() {
    return answerDescribesTree;
  }

  /** Return the field that reports the state of the files, if only one field of the answer does. */
  public Optional<String> fieldAboutTheTree() {
    return Optional.ofNullable(fieldAboutTheTree);
  }

  /** Tell whether phax never runs it beside another provider, so that it may hold a build lock. */
  public boolean runsAlone() {
    return runsAlone;
  }

  /** Tell whether upstream writes its request over many lines, where this phax writes one. */
  public boolean isRequestIndentedUpstream() {
    return indentedUpstream;
  }

  /** Return the hook that took its place, if upstream has dropped it. */
  public Optional<HookSpec> successor() {
    return Optional.ofNullable(successor);
  }

  /**
   * Return its formats through upstream's releases, oldest first.
   *
   * <p>Each hook overrides this, so that a command loads only the formats that it uses. A lambda
   * would do that too, but linking one for every hook would slow the start of every tool.
   */
  public abstract List<Era> eras();

  /** Return its formats under one phax, or nothing if that phax lacks the hook. */
  public Optional<Era> era(Dialect dialect) {
    return eras().stream().filter(era -> era.isSpokenBy(dialect)).findFirst();
  }

  /** Return the kinds of question that this project's phax asks it, the usual one first. */
  public List<Exchange<?, ?>> exchanges() {
    return era(Dialect.THIS_PHAX).orElseThrow().exchanges();
  }

  @Override
  public String toString() {
    return id;
  }

  HookSpec declaredBy(String key) {
    configKey = key;
    return this;
  }

  HookSpec limitedTo(int seconds) {
    limitSeconds = seconds;
    return this;
  }

  HookSpec with(HookSetting setting) {
    settings.add(setting);
    return this;
  }

  HookSpec with(RequestUse use) {
    requestUse = use;
    return this;
  }

  HookSpec with(NonZeroExit meaning) {
    nonZeroExit = meaning;
    return this;
  }

  HookSpec with(Freedom allowed) {
    freedom = allowed;
    return this;
  }

  HookSpec describingTheTree() {
    answerDescribesTree = true;
    return this;
  }

  HookSpec describingTheTreeIn(String field) {
    fieldAboutTheTree = field;
    return this;
  }

  HookSpec runningAlone() {
    runsAlone = true;
    return this;
  }

  HookSpec indentedUpstream() {
    indentedUpstream = true;
    return this;
  }

  HookSpec replacedUpstreamBy(HookSpec hook) {
    successor = hook;
    return this;
  }
}
