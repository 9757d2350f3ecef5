package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.util.List;

/** The scopes hook on the wire. */
public final class ScopesFormat {
  public static final Format<ScopesRequest> REQUEST =
      Format.unstamped(
          "scopes-request",
          request -> new ScopesRequest(request.text("phase"), PhaseFormat.read(request)),
          request ->
              Json.object("phase", request.phase(), "phases", PhaseFormat.write(request.phases())));

  public static final Format<List<String>> ANSWER =
      Format.unstamped(
          "scopes-answer",
          answer -> answer.get("closed").texts(),
          closed -> Json.object("closed", closed));

  public static final Exchange<ScopesRequest, List<String>> EXCHANGE =
      new Exchange<>(REQUEST, ANSWER);

  private ScopesFormat() {}
}
