package dev.phaxkit.phax.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.LogFile;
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
  /** Who is told what happens during a turn. */
  public interface Listener {
    /**
     * Take the id of a new session, on another thread, as soon as it is known. If this throws, the
     * turn goes on, since the result holds the id too.
     */
    default void onSession(String id) {}

    void onActivity(Activity activity);

    void warn(String text);
  }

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

  /** Send a prompt and wait for the turn's end. */
  public static TurnResult take(Turn turn, Listener listener) {
    Adapter adapter = Adapter.of(turn);
    CompletableFuture<String> named = new CompletableFuture<>();
    // The callback may be slow, so it must not run on the thread that reads the agent's output:
    // that thread is given less than a second to finish once the agent has exited.
    CompletableFuture<Void> told = named.thenAcceptAsync(listener::onSession);
    Consumer<Event> reader =
        event -> {
          adapter.read(event);
          String session = adapter.session();
          if (turn.session() == null && session != null) {
            named.complete(session);
          }
        };
    try (adapter) {
      return adapter.reply(launch(turn, adapter, reader, listener));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      List<String> left = turn.leftovers().end();
      if (!left.isEmpty()) {
        listener.warn(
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

  private static Outcome launch(
      Turn turn, Adapter adapter, Consumer<Event> reader, Listener listener) throws IOException {
    adapter.prepare();
    List<String> command = new ArrayList<>(List.of(kindOf(turn.model()).executable()));
    command.addAll(adapter.arguments());
    byte[] prompt = turn.prompt().getBytes(UTF_8);
    Path folder = turn.folder();
    Files.write(folder.resolve("prompt.md"), prompt);
    Files.writeString(folder.resolve("command.json"), Json.pretty(command));
    LogFile output = new LogFile(folder.resolve("stdout.jsonl"));
    LogFile errors = new LogFile(folder.resolve("stderr.log"));
    TurnWatch watch =
        new TurnWatch(turn, adapter, () -> output.received() + errors.received(), listener);
    try (errors;
        OutputStream events = new EventStream(output, reader);
        OwnPhax ownPhax = OwnPhax.linkIn(folder.resolve("bin"))) {
      return Launch.of(command, turn.directory())
          .environment(ownPhax::putFirst)
          .environment(variables -> variables.putAll(adapter.environment()))
          .environment(variables -> variables.putAll(turn.variables()))
          .environment(turn.leftovers()::mark)
          .watchedBy(watch::look)
          .input(prompt)
          .stdoutTo(events)
          .stderrTo(errors)
          .run();
    } finally {
      watch.passOnActivities();
    }
  }
}
