package dev.phaxkit.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.sdk.Reply;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project whose linter is a line of sh. In the logs here, ' stands for ". */
record Linted(Path root) {
  static Linted in(Path folder) throws IOException {
    return new Linted(Files.createDirectory(folder.toRealPath().resolve("repo")));
  }

  static String log(String... results) {
    return run("'results':[" + String.join(",", results) + "]");
  }

  static String run(String fields) {
    return "{'version':'2.1.0','runs':[{" + fields + "}]}";
  }

  static String result(String rule, String uri, int line, String... moreFields) {
    List<String> fields = new ArrayList<>(List.of(moreFields));
    fields.add("'ruleId':'" + rule + "','message':{'text':'Wrong.'}," + at(uri, line));
    return "{" + String.join(",", fields) + "}";
  }

  static String at(String uri, int line) {
    return "'locations':[{'physicalLocation':{'artifactLocation':{'uri':'%s'},'region':{'startLine':%d}}}]"
        .formatted(uri, line);
  }

  static <T> T read(Format<T> format, Reply reply) throws Exception {
    assertThat(reply.exitCode()).as(reply.stderr()).isZero();
    return format.read(Json.parse(reply.stdout().getBytes(UTF_8))).value().orElseThrow();
  }

  static GateReport.Checked checked(Reply reply) throws Exception {
    return (GateReport.Checked) read(GateFormat.REPORT, reply);
  }

  static List<String> places(Reply reply) throws Exception {
    return checked(reply).findings().stream().map(f -> f.rule() + " " + f.location()).toList();
  }

  /** Set what {@code cat ../log} prints. */
  Linted printing(String log) throws IOException {
    return write("../log", log.replace('\'', '"').replace("ROOT", root.toString()));
  }

  Linted write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
    return this;
  }

  String commit() throws Exception {
    String script =
        "git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t"
            + " && git rev-parse HEAD";
    ToolRun git = Tool.of("sh", "-c", script).in(root).withVariable("HOME", root + "/..").run();
    assertThat(git.exitCode()).as(git.stderr()).isZero();
    return git.stdout().strip();
  }

  Reply gate(String script) {
    return call("gate-report", script, "");
  }

  /** The script gets the paths of {@code {files}} as its arguments. */
  Reply call(String hookAndOptions, String script, String request) {
    List<String> arguments = new ArrayList<>(List.of(hookAndOptions.split(" ", -1)));
    arguments.addAll(List.of("--", "sh", "-c", script, "linter", "{files}"));
    return Main.provider(arguments, root).call(request);
  }
}
