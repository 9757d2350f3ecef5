package dev.phaxkit.phax.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.process.Programs;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Take turns with whichever agent a model belongs to. */
public final class Agent {
  private Agent() {}

  /** Say why the agent of a model cannot be started, if it cannot. */
  public static Optional<String> problem(String model, Path directory) {
    Optional<AgentKind> kind = AgentKind.of(model);
    if (kind.isEmpty()) {
      return Optional.of(AgentKind.unknownModel(model));
    }
    return Programs.from(directory)
        .problem(List.of(kind.get().executable()))
        .map(
            problem ->
                "the model " + model + " needs " + kind.get().product() + ", but " + problem);
  }

  /**
   * Send a prompt and wait for the turn's end.
   *
   * @param onSession called on another thread with the id of a new session, as soon as it is known.
   *     If it throws, the turn goes on, since the result holds the id too.
   */
  public static TurnResult take(Turn turn, Consumer<String> onSession, Consumer<String> warn) {
    Adapter adapter = Adapter.of(turn);
    CompletableFuture<String> named = new CompletableFuture<>();
    // The callback may be slow, so it must not run on the thread that reads the agent's output:
    // that thread is given less than a second to finish once the agent has exited.
    CompletableFuture<Void> told = named.thenAcceptAsync(onSession);
    Consumer<Event> listener =
        event -> {
          adapter.read(event);
          String session = adapter.session();
          if (turn.session() == null && session != null) {
            named.complete(session);
          }
        };
    try (adapter) {
      return adapter.reply(launch(turn, adapter, listener));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      List<String> left = turn.leftovers().end();
      if (!left.isEmpty()) {
        warn.accept(
            "ended what the agent had left running: " + Text.clip(Text.firstFew(left, 5), 500));
      }
      named.cancel(false);
      told.exceptionally(failure -> null).join();
    }
  }

  static AgentKind kindOf(String model) {
    return AgentKind.of(model)
        .orElseThrow(() -> new PhaxException(ExitCode.PREFLIGHT, AgentKind.unknownModel(model)));
  }

  private static Outcome launch(Turn turn, Adapter adapter, Consumer<Event> listener)
      throws IOException {
    adapter.prepare();
    List<String> command = new ArrayList<>(List.of(kindOf(turn.model()).executable()));
    command.addAll(adapter.arguments());
    byte[] prompt = turn.prompt().getBytes(UTF_8);
    Path folder = turn.folder();
    Files.write(folder.resolve("prompt.md"), prompt);
    Files.writeString(folder.resolve("command.json"), Json.pretty(command));
    try (OwnPhax ownPhax = OwnPhax.linkIn(folder.resolve("bin"));
        OutputStream events =
            new EventStream(Files.newOutputStream(folder.resolve("stdout.jsonl")), listener);
        OutputStream errors = Files.newOutputStream(folder.resolve("stderr.log"))) {
      return Launch.of(command, turn.directory())
          .environment(ownPhax::putFirst)
          .environment(variables -> variables.putAll(adapter.environment()))
          .environment(variables -> variables.putAll(turn.variables()))
          .environment(turn.leftovers()::mark)
          .watchedBy(
              process -> {
                turn.leftovers().note(process);
                return Optional.empty();
              })
          .input(prompt)
          .stdoutTo(events)
          .stderrTo(errors)
          .run();
    }
  }
}
