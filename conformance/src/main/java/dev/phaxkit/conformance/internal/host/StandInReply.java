package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;

/**
 * What a stand-in provider does on one call, in the order of these components.
 *
 * @param reads whether it reads its stdin
 */
record StandInReply(boolean reads, String stdout, String stderr, String script, int exit) {
  static List<StandInReply> readAll(Node replies) {
    return replies.raw() instanceof List<?>
        ? replies.nonEmptyList(reply -> reply.object(StandInReply::read))
        : List.of(replies.object(StandInReply::read));
  }

  private static StandInReply read(Fields reply) {
    return new StandInReply(
        reply.find("reads").map(Node::bool).orElse(true),
        reply
            .find("stdout")
            .map(n -> n.raw() instanceof String text ? text : Json.compact(n.raw()) + "\n")
            .orElse(""),
        reply.find("stderr").map(Node::string).orElse(""),
        reply.find("sh").map(Node::string).orElse(""),
        reply.find("exit").map(n -> n.integer(0, 255)).orElse(0));
  }

  String asShell() {
    return (reads ? "record_stdin\n" : "")
        + ("printf %s " + Shell.quote(stdout) + "\n")
        + ("printf %s " + Shell.quote(stderr) + " >&2\n")
        + (script + "\nexit " + exit + "\n");
  }
}
