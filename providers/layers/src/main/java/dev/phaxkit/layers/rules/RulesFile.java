package dev.phaxkit.layers.rules;

import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/** Read phax-layers.json, and decline at the line of its first fault. */
public final class RulesFile {
  public static final String NAME = "phax-layers.json";
  public static final int VERSION = 2;
  public static final String SCHEMA = "rules-2.schema.json";
  private static final List<String> LANGUAGES = List.of("jvm", "typescript", "python", "go");
  private static final Pattern ID = Pattern.compile("[a-z0-9]++(?:-[a-z0-9]++)*+");
  private static final Pattern PREFIX = Pattern.compile("[^\\s.*/]++(?:[./][^\\s.*/]++)*+");

  private final JsonParser json;

  /** What to throw if the file turns out to have version 1, since the version may come last. */
  private @Nullable DeclineException notInVersionOne;

  private RulesFile(JsonParser json) {
    this.json = json;
  }

  /** Read the rules at a working tree's root. There need be no file. */
  public static LayerRules read(Path root) throws IOException {
    Path file = root.resolve(NAME);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return LayerRules.NONE;
    }
    JsonFactory factory =
        JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
    try (InputStream input = Files.newInputStream(file);
        JsonParser json = factory.createParser(ObjectReadContext.empty(), input)) {
      return new RulesFile(json).document();
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw fault(line, "this is not valid JSON: " + e.getOriginalMessage());
    }
  }

  /** Make the error for a fault at a line of the file. */
  public static DeclineException fault(int line, String message) {
    return new DeclineException(
        NAME + ":" + line + ": " + Words.line(message),
        "Correct " + NAME + ". `phax-layers schema` prints its format.");
  }

  private LayerRules document() {
    boolean tolerateExisting = false;
    List<PartRules> parts = null;
    int version = 0;
    Optional<String> schema = Optional.empty();
    List<String> languages = List.of();
    expect(JsonToken.START_OBJECT, "the file must hold an object");
    for (String key = json.nextName(); key != null; key = json.nextName()) {
      switch (key) {
        case "$schema" -> schema = Optional.of(text(key));
        case "version" -> version = version();
        case "languages" -> languages = languages(key);
        case "tolerate" -> tolerateExisting = toleratesExisting(text(key));
        case "parts" -> parts = parts();
        default -> throw unknown(key, "$schema, version, tolerate, languages, parts");
      }
    }
    if (json.nextToken() != null) {
      throw fault(line(), "text follows the object");
    }
    if (version == 0 || parts == null) {
      throw fault(1, (version == 0 ? "version" : "parts") + " is missing");
    }
    if (version == 1 && notInVersionOne != null) {
      throw notInVersionOne;
    }
    return new LayerRules(version, schema, tolerateExisting, languages, parts);
  }

  private int version() {
    if (json.nextToken() != JsonToken.VALUE_NUMBER_INT
        || !List.of("1", "2").contains(json.getString())) {
      throw fault(line(), "version must be the number " + VERSION + ", or 1 in an older file");
    }
    return json.getIntValue();
  }

  private List<String> languages(String key) {
    needsVersionTwo(key);
    List<String> ids = list(key, Function.identity());
    if (ids.isEmpty() || !LANGUAGES.containsAll(ids)) {
      throw fault(line(), key + " must list some of " + String.join(", ", LANGUAGES));
    }
    return ids;
  }

  private boolean planned(String key) {
    needsVersionTwo(key);
    JsonToken value = json.nextToken();
    if (value == null || !value.isBoolean()) {
      throw fault(line(), key + " must be true or false");
    }
    return value == JsonToken.VALUE_TRUE;
  }

  private void needsVersionTwo(String what) {
    if (notInVersionOne == null) {
      notInVersionOne =
          fault(
              line(),
              "version 1 does not have "
                  + what
                  + ": take it out, and run `phax-layers init --write` to upgrade the file first");
    }
  }

  private boolean toleratesExisting(String value) {
    if (!value.equals("existing") && !value.equals("none")) {
      throw fault(line(), "tolerate must be \"existing\" or \"none\"");
    }
    return value.equals("existing");
  }

  private List<PartRules> parts() {
    expect(JsonToken.START_OBJECT, "parts must be an object, with a part's id for each key");
    List<PartRules> parts = new ArrayList<>();
    while (json.nextName() != null) {
      parts.add(part(id(json.currentName())));
    }
    return parts;
  }

  private PartRules part(String id) {
    int line = line();
    Optional<String> description = Optional.empty();
    List<String> globs = List.of();
    boolean planned = false;
    Optional<Set<String>> mayUse = Optional.empty();
    List<String> mayNotImport = List.of();
    List<String> notes = List.of();
    List<PartRules.Requirement> mustContain = List.of();
    expect(JsonToken.START_OBJECT, id + " must be an object");
    for (String key = json.nextName(); key != null; key = json.nextName()) {
      switch (key) {
        case "description" -> description = Optional.of(Words.line(text(key)));
        case "globs" -> globs = list(key, text -> glob(text).toString());
        case "planned" -> planned = planned(key);
        case "mayUse" -> mayUse = Optional.of(new LinkedHashSet<>(list(key, this::id)));
        case "mayNotImport" -> mayNotImport = list(key, this::prefix);
        case "notes" -> notes = list(key, Function.identity());
        case "mustContain" ->
            mustContain = list(key, text -> new PartRules.Requirement(glob(text), line()));
        default ->
            throw unknown(
                key, "description, globs, planned, mayUse, mayNotImport, notes, mustContain");
      }
    }
    return new PartRules(
        id, line, description, globs, planned, mayUse, mayNotImport, notes, mustContain);
  }

  private <T> List<T> list(String key, Function<String, T> reader) {
    expect(JsonToken.START_ARRAY, key + " must be a list of strings");
    List<T> items = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      items.add(reader.apply(currentText("each item of " + key)));
    }
    return items;
  }

  private String text(String key) {
    json.nextToken();
    return currentText(key);
  }

  private String currentText(String what) {
    if (json.currentToken() != JsonToken.VALUE_STRING || Words.line(json.getString()).isEmpty()) {
      throw fault(line(), what + " must be a string that is not blank");
    }
    return json.getString();
  }

  private String id(String id) {
    if (!ID.matcher(id).matches()) {
      throw fault(
          line(), "\"" + id + "\" is not a part's id, which is lower-case words joined by -");
    }
    return id;
  }

  private String prefix(String name) {
    if (!PREFIX.matcher(name).matches()) {
      throw fault(
          line(),
          "\""
              + name
              + "\" is not the name of a library or a package. Write it as an import does, with no wildcard:"
              + " org.springframework and @aws-sdk cover everything below them too");
    }
    if (name.contains("/")) {
      needsVersionTwo("names with a slash");
    }
    return name;
  }

  private Glob glob(String pattern) {
    try {
      return Glob.of(pattern);
    } catch (IllegalArgumentException e) {
      throw fault(line(), String.valueOf(e.getMessage()));
    }
  }

  private void expect(JsonToken token, String message) {
    if (json.nextToken() != token) {
      throw fault(line(), message);
    }
  }

  private DeclineException unknown(String key, String known) {
    return fault(line(), "\"" + key + "\" is not a key here: use " + known);
  }

  private int line() {
    return Math.max(1, json.currentTokenLocation().getLineNr());
  }
}
