package dev.phaxkit.conformance.internal.host.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.host.golden.Observation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Read what the stand-ins recorded: a folder for each program, and in it one for each call. */
final class CallLog {
  private CallLog() {}

  static Map<String, List<Observation.Call>> read(Path log, UnaryOperator<String> tidy) {
    Map<String, List<Observation.Call>> calls = new HashMap<>();
    for (String program : text(log.resolve("order")).lines().toList()) {
      List<Observation.Call> earlier = calls.computeIfAbsent(program, key -> new ArrayList<>());
      Path call = log.resolve(program).resolve(String.valueOf(earlier.size() + 1));
      List<String> words = List.of(tidy.apply(text(call.resolve("args"))).split("\0", -1));
      earlier.add(
          new Observation.Call(
              Shell.line(words.subList(0, words.size() - 1)),
              tidy.apply(text(call.resolve("cwd")).strip()),
              tidy.apply(text(call.resolve("env"))),
              tidy.apply(text(call.resolve("stdin")))));
    }
    return calls;
  }

  private static String text(Path file) {
    try {
      return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
