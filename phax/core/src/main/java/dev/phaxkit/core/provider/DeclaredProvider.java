package dev.phaxkit.core.provider;

import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ShellSyntax;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.format.Exchange;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** A declared command, ready to be asked from a working tree's root. */
public record DeclaredProvider(String noun, Command command, Path root, Duration limit) {
  public static Optional<DeclaredProvider> declared(Config config, HookSpec hook, Path root) {
    return config
        .hook(hook)
        .map(
            found ->
                new DeclaredProvider(
                    hook.noun(), found.command(), root, hook.limit().orElseThrow()));
  }

  /** Prepare its process, with a request on stdin and the hook's time limit. */
  public <Q> Launch launch(Format<Q> format, Q request) {
    return Launch.of(command.words(), root).input(format.encode(request)).limit(limit);
  }

  public <Q, A> Answer<A> ask(Exchange<Q, A> exchange, Q request) {
    Outcome outcome = launch(exchange.request(), request).run();
    Optional<String> failure = Failures.ofProcess(noun, command.text(), outcome);
    Answer<A> answer =
        failure.isPresent()
            ? new Answer.Failed<>(failure.get())
            : read(noun, outcome.stdout(), exchange.answer());
    return answer instanceof Answer.Failed<A> failed
        ? new Answer.Failed<>(failed.reason() + ShellSyntax.remarkOnFailure(command))
        : answer;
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
