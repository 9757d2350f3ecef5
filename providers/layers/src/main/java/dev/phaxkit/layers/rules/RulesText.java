package dev.phaxkit.layers.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import tools.jackson.core.io.JsonStringEncoder;

/** Write a rules file, with one line for each key. */
public final class RulesText {
  private RulesText() {}

  public static String of(LayerRules rules) {
    List<String> members = new ArrayList<>();
    rules.schema().ifPresent(path -> members.add("\"$schema\": " + quote(path)));
    members.add("\"version\": " + rules.version());
    if (rules.tolerateExisting()) {
      members.add("\"tolerate\": \"existing\"");
    }
    addUnlessEmpty(members, "languages", rules.languages());
    members.add(
        "\"parts\": " + object(rules.parts().stream().map(RulesText::entry).toList(), "  "));
    return object(members, "") + "\n";
  }

  private static String entry(PartRules part) {
    List<String> members = new ArrayList<>();
    part.description().ifPresent(text -> members.add("\"description\": " + quote(text)));
    addUnlessEmpty(members, "globs", part.globs());
    if (part.planned()) {
      members.add("\"planned\": true");
    }
    part.mayUse().ifPresent(ids -> members.add("\"mayUse\": " + list(ids)));
    addUnlessEmpty(members, "mayNotImport", part.mayNotImport());
    addUnlessEmpty(members, "notes", part.notes());
    addUnlessEmpty(
        members,
        "mustContain",
        part.mustContain().stream().map(each -> each.glob().toString()).toList());
    return quote(part.id()) + ": " + object(members, "    ");
  }

  private static void addUnlessEmpty(List<String> members, String key, List<String> texts) {
    if (!texts.isEmpty()) {
      members.add(quote(key) + ": " + list(texts));
    }
  }

  private static String object(List<String> members, String indent) {
    String inner = "\n" + indent + "  ";
    return members.isEmpty()
        ? "{}"
        : "{" + inner + String.join("," + inner, members) + "\n" + indent + "}";
  }

  private static String list(Collection<String> texts) {
    return texts.stream().map(RulesText::quote).collect(joining(", ", "[", "]"));
  }

  /** Write a JSON string, which is a YAML string too. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }
}
