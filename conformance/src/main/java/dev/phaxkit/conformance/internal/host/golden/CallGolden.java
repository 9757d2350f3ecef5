package dev.phaxkit.conformance.internal.host.golden;

import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;
import java.util.stream.Stream;

/** What one call of a stand-in must have been given. */
record CallGolden(
    TextGolden args, TextGolden cwd, TextGolden env, TextGolden stdin, TextGolden request) {
  static CallGolden read(Node node) {
    return node.object(
        call ->
            new CallGolden(
                TextGolden.read(call, "args"),
                TextGolden.read(call, "cwd"),
                TextGolden.read(call, "env"),
                TextGolden.read(call, "stdin"),
                call.find("request").map(n -> TextGolden.ofJson(n.raw())).orElse(TextGolden.ANY)));
  }

  List<Mismatch> compare(String name, Observation.Call call) {
    return Stream.of(
            args.compare("the command line of " + name, call.args()),
            cwd.compare("the directory of " + name, call.cwd()),
            env.compare("the environment of " + name, call.env()),
            stdin.compare("the stdin of " + name, call.stdin()),
            request.compare("the request of " + name, call.stdin()))
        .flatMap(List::stream)
        .toList();
  }
}
