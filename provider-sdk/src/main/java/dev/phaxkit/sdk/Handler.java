package dev.phaxkit.sdk;

/**
 * Answer one request.
 *
 * @param <Q> what is asked
 * @param <A> the answer
 */
@FunctionalInterface
public interface Handler<Q, A> {
  /**
   * Work out the answer.
   *
   * @throws DeclineException to give a reason instead of an answer
   * @throws Exception for any other failure: the provider prints its class, its message and the
   *     line that threw it, and exits 1
   */
  A answer(Q request) throws Exception;
}
