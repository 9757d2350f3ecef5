package dev.phaxkit.layers.jvm;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Read one pom.xml, without its parents. */
final class Pom {
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^{}]*+)}");

  private final String folder;
  private final Map<String, String> properties =
      new HashMap<>(Map.of("basedir", ".", "project.basedir", "."));
  private final Map<String, String> values = new HashMap<>();
  private final List<String> modules = new ArrayList<>();
  private final List<String> mainRoots = new ArrayList<>();
  private final List<String> testRoots = new ArrayList<>();
  private final List<String> dependencies = new ArrayList<>();
  // A plugin's folders wait here until the goal or scope that they belong to is known.
  private final List<String> pendingRoots = new ArrayList<>();
  private boolean pendingAreTests;
  private String pendingDependency = "";
  private boolean isBroken;

  Pom(Tree tree, String folder) {
    this.folder = folder;
    // Aalto reads no DTD, and starts in a fraction of the time that the JDK's parser takes.
    XMLInputFactory factory = new InputFactoryImpl();
    // A pom may use HTML's entities, such as &oslash;, which must not end the reading.
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    try {
      String text = tree.text(Tree.prefix(folder) + "pom.xml");
      read(factory.createXMLStreamReader(new StringReader(text)));
    } catch (XMLStreamException | UncheckedStreamException e) {
      // The module is a part all the same, and its layout shows where its sources are.
      isBroken = true;
    }
  }

  boolean isBroken() {
    return isBroken;
  }

  BuildFile build() {
    values.values().removeIf(value -> value.isEmpty() || value.contains("${"));
    return new BuildFile(
        Optional.ofNullable(values.get("artifactId")),
        Optional.ofNullable(values.get("description")).flatMap(Words::firstSentence),
        resolved(mainRoots),
        resolved(testRoots),
        dependencies,
        Set.of());
  }

  /** Return the folders of the modules that it lists, in any profile. */
  List<String> modules() {
    return resolved(modules);
  }

  private void read(XMLStreamReader xml) throws XMLStreamException {
    Deque<String> open = new ArrayDeque<>(List.of(""));
    StringBuilder text = new StringBuilder();
    while (xml.hasNext()) {
      xml.next();
      if (xml.isStartElement()) {
        open.push(xml.getLocalName());
        text.setLength(0);
      } else if (xml.isCharacters()) {
        text.append(xml.getText());
      } else if (xml.isEndElement()) {
        String name = open.pop();
        note(open.element(), name, Words.line(text.toString()), open.size());
        text.setLength(0);
      }
    }
  }

  private void note(String parent, String name, String value, int depth) {
    if (depth == 2) {
      values.put(name, value);
    } else if (depth == 3 && parent.equals("properties")) {
      properties.put(name, value);
    }
    switch (parent + "/" + name) {
      case "dependency/artifactId" -> pendingDependency = value;
      case "dependency/scope" -> pendingDependency = value.equals("test") ? "" : pendingDependency;
      case "dependencies/dependency" -> {
        // A deeper one is only managed, or belongs to a plugin or a profile.
        if (depth == 3 && !pendingDependency.isEmpty()) {
          dependencies.add(pendingDependency);
        }
      }
      case "modules/module", "subprojects/subproject" -> modules.add(value);
      case "build/sourceDirectory" -> mainRoots.add(value);
      case "build/testSourceDirectory" -> testRoots.add(value);
      // build-helper-maven-plugin, kotlin-maven-plugin, maven-compiler-plugin and Maven 4.
      case "sources/source",
          "sourceDirs/sourceDir",
          "sourceDirs/source",
          "compileSourceRoots/compileSourceRoot",
          "source/directory" -> {
        if (!value.isEmpty()) {
          pendingRoots.add(value);
        }
      }
      case "goals/goal", "source/scope", "execution/id" ->
          pendingAreTests |= value.toLowerCase(Locale.ROOT).contains("test");
      default -> {}
    }
    if (name.equals("execution")
        || name.equals("plugin")
        || (name.equals("source") && value.isEmpty())) {
      (pendingAreTests ? testRoots : mainRoots).addAll(pendingRoots);
      pendingRoots.clear();
      pendingAreTests = false;
    }
  }

  private List<String> resolved(List<String> paths) {
    // Twice, since a property is often written with ${project.basedir}.
    List<String> folders = new ArrayList<>();
    for (String path : paths) {
      Builds.resolve(folder, path.contains("$") ? expanded(expanded(path)) : path)
          .ifPresent(folders::add);
    }
    return folders;
  }

  private String expanded(String text) {
    return PROPERTY
        .matcher(text)
        .replaceAll(
            use -> Matcher.quoteReplacement(properties.getOrDefault(use.group(1), use.group())));
  }
}
