package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.provider.call.Subject;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the tools that a provider wraps from the programs that any script uses. */
final class ProviderTools {
  /** Java is among them because launchers find their JDK from where it lies on the PATH. */
  private static final Pattern PLUMBING =
      Pattern.compile(
          """
          (ba|da|k|z)?sh|env|git(-.*)?|java|[gmn]?awk|[ef]?grep|sed|tr|cut|sort|uniq|comm|join|paste\
          |cat|head|tail|tee|wc|cmp|diff|find|xargs|ls|cp|mv|rm|ln|mkdir|rmdir|mktemp|touch|chmod|stat\
          |tar|basename|dirname|readlink|realpath|pwd|echo|printf|test|\\[|true|false|expr|seq|date\
          |sleep|timeout|nice|flock|kill|ps|id|whoami|uname|hostname|nproc|getconf|locale|iconv|tput\
          |which|od|ldd|cksum|md5(sum)?|sha[0-9]*sum""");

  /** These start a tool or read its output, and are sometimes the only tool that can be seen. */
  private static final Pattern HELPER =
      Pattern.compile(
          "node|deno|bunx?|python[0-9.]*|ruby|perl|php|np[mx]|pnpm|yarn|uvx?|bundle|jq|phax.*");

  private ProviderTools() {}

  static boolean mayBeOne(String name, Subject provider) {
    return !PLUMBING.matcher(name).matches()
        && !name.equals(provider.command().get(0).replaceFirst(".*/", ""));
  }

  /** Order them by name, the helpers last. The order of their starts varies within a pipeline. */
  static List<String> likeliestFirst(Collection<String> names) {
    return names.stream()
        .sorted(
            Comparator.comparing((String name) -> HELPER.matcher(name).matches())
                .thenComparing(name -> name))
        .toList();
  }
}
