package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** What a pom.xml calls its module. Either value is empty if the file does not give it plainly. */
record Pom(Optional<String> artifactId, Optional<String> description) {
  static Pom read(Tree tree, String file) {
    Map<String, String> values = new HashMap<>();
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(tree.text(file)));
      int depth = 0;
      while (xml.hasNext() && values.size() < 2) {
        xml.next();
        if (xml.isStartElement()
            && depth == 1
            && List.of("artifactId", "description").contains(xml.getLocalName())) {
          values.put(xml.getLocalName(), Words.line(xml.getElementText()));
        } else if (xml.isStartElement()) {
          depth++;
        } else if (xml.isEndElement()) {
          depth--;
        }
      }
    } catch (IOException | XMLStreamException ignored) {
      // The module is a part all the same, under its folder's name.
    }
    values.values().removeIf(value -> value.isEmpty() || value.contains("${"));
    return new Pom(
        Optional.ofNullable(values.get("artifactId")),
        Optional.ofNullable(values.get("description")).flatMap(Words::firstSentence));
  }
}
