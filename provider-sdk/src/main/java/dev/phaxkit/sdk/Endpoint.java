package dev.phaxkit.sdk;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One hook of a provider, from the bytes of a request to the text of its answer. */
record Endpoint(Handler<InputStream, String> exchange, UnaryOperator<String> stdoutOnFailure) {
  static Endpoint of(Handler<InputStream, String> exchange) {
    return new Endpoint(exchange, reason -> "");
  }

  Reply reply(InputStream stdin) {
    try {
      return new Reply(0, exchange.answer(stdin), "");
    } catch (Throwable failure) {
      // Errors too: a stack trace folded onto phax's one line would hide the cause.
      String reason = reason(failure);
      return new Reply(1, stdoutOnFailure.apply(reason), reason + "\n");
    }
  }

  private static String reason(Throwable failure) {
    // The limit ends a cycle of causes.
    List<Throwable> chain =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(100).toList();
    Throwable root = chain.get(chain.size() - 1);
    if (root instanceof DeclineException) {
      return String.valueOf(root.getMessage());
    }
    String outer = failure.toString();
    return (outer.contains(root.toString()) ? outer : outer + ", caused by " + root)
        + Arrays.stream(root.getStackTrace())
            .filter(Endpoint::isProviderCode)
            .findFirst()
            .map(frame -> " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")")
            .orElse("");
  }

  private static boolean isProviderCode(StackTraceElement frame) {
    return Stream.of("java.", "jdk.", "sun.", "dev.phaxkit.schemas.")
        .noneMatch(frame.getClassName()::startsWith);
  }
}
