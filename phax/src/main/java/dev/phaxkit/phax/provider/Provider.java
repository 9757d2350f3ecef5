package dev.phaxkit.phax.provider;

import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.HookKey;
import dev.phaxkit.phax.process.Launch;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** A declared command, ready to be asked from a working tree's root. */
public record Provider(String noun, Command command, Path root, Duration limit) {
  public static Optional<Provider> declared(Config config, HookKey hook, Path root) {
    return config
        .hook(hook)
        .map(found -> new Provider(hook.noun(), found.command(), root, hook.limit()));
  }

  public <Q, A> Answer<A> ask(Format<Q> requestFormat, Q request, Format<A> answerFormat) {
    Outcome outcome =
        Launch.of(command.words(), root).input(requestFormat.encode(request)).limit(limit).run();
    Optional<String> failure = Failures.ofProcess(noun, command.text(), outcome);
    return failure.isPresent()
        ? new Answer.Failed<>(failure.get())
        : read(noun, outcome.stdout(), answerFormat);
  }

  /** Read what a provider or gate step printed, whatever its exit code was. */
  public static <A> Answer<A> read(String noun, byte[] stdout, Format<A> format) {
    try {
      Reading<A> reading = format.read(Json.parse(stdout));
      return reading.problems().isEmpty()
          ? new Answer.Given<>(reading.value().orElseThrow())
          : new Answer.Failed<>(Failures.ofProblem(noun, reading.problems().get(0), format));
    } catch (InvalidJsonException e) {
      return new Answer.Failed<>(Failures.ofJson(noun, e));
    }
  }
}
