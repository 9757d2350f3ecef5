package dev.phaxkit.sdk;

import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
        + authorsFrame(root, failure)
            .map(frame -> " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")")
            .orElse("");
  }

  /** Return the innermost frame that is the author's, and not the SDK's or some other library's. */
  private static Optional<StackTraceElement> authorsFrame(Throwable root, Throwable failure) {
    List<StackTraceElement> frames =
        Stream.of(root, failure).flatMap(each -> Stream.of(each.getStackTrace())).toList();
    // The last frame before the SDK's own call is the handler's, and its package is the author's.
    Optional<StackTraceElement> handler =
        Stream.of(failure.getStackTrace())
            .takeWhile(
                frame ->
                    !frame
                        .getClassName()
                        .matches("dev\\.phaxkit\\.sdk\\.(Wire|Endpoints?|Provider)"))
            .reduce((inner, outer) -> outer);
    return handler
        .flatMap(
            own ->
                frames.stream()
                    .filter(frame -> isSameAuthor(frame.getClassName(), own.getClassName()))
                    .findFirst())
        .or(() -> frames.stream().findFirst());
  }

  private static boolean isSameAuthor(String type, String handler) {
    return type.equals(handler)
        || (!type.matches("dev\\.phaxkit\\.(sdk|schemas)\\..*")
            && domainOf(type).equals(domainOf(handler)));
  }

  /** Return the first two segments of a class's package, such as com.example. */
  private static List<String> domainOf(String type) {
    List<String> names = List.of(type.split("\\.", -1));
    return names.subList(0, Math.min(2, names.size() - 1));
  }
}
