package dev.phaxkit.sdk;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One hook of a provider: it turns the bytes of a request into a reply.
 *
 * @param stdoutOnFailure what to print when the exchange throws, given the reason
 */
record Endpoint(Handler<InputStream, Reply> exchange, UnaryOperator<String> stdoutOnFailure) {
  static Endpoint of(Handler<InputStream, Reply> exchange) {
    return new Endpoint(exchange, reason -> "");
  }

  Reply reply(InputStream stdin) {
    try {
      return exchange.answer(stdin);
    } catch (Throwable failure) {
      // Errors are caught too. phax folds stderr onto one line, where a stack trace is unreadable.
      String reason = reason(failure);
      return new Reply(1, stdoutOnFailure.apply(reason), reason + "\n");
    }
  }

  static Throwable rootCause(Throwable failure) {
    // Causes can form a cycle, so only so many are followed.
    List<Throwable> chain =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(100).toList();
    return chain.get(chain.size() - 1);
  }

  private static String reason(Throwable failure) {
    Throwable root = rootCause(failure);
    if (root instanceof DeclineException || root instanceof ToolFailedException) {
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
