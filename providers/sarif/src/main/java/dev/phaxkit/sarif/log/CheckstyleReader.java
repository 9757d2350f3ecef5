package dev.phaxkit.sarif.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads Checkstyle's XML, which many other linters write too. Text around it is passed over. */
final class CheckstyleReader implements LogReader {
  private static final String ROOT = "<checkstyle";

  @Override
  public Optional<String> document() {
    return Optional.of("Checkstyle report");
  }

  @Override
  public boolean read(InputStream input, LintLog log, Function<String, RuntimeException> failure)
      throws IOException {
    String text = new String(input.readAllBytes(), UTF_8);
    // With no DTD there are no entities, so a report cannot make us read another file.
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    for (int start = text.indexOf(ROOT); start >= 0; start = text.indexOf(ROOT, start + 1)) {
      StringReader rest = new StringReader(text);
      if (rest.skip(start) == start) {
        try {
          readDocument(factory.createXMLStreamReader(rest), log);
        } catch (XMLStreamException e) {
          throw failure.apply("its XML is cut off or not valid: " + e.getMessage());
        }
      }
    }
    return text.contains(ROOT);
  }

  private static void readDocument(XMLStreamReader xml, LintLog log) throws XMLStreamException {
    String file = "";
    while (xml.next() != END_ELEMENT || !xml.getLocalName().equals("checkstyle")) {
      String element = xml.getEventType() == START_ELEMENT ? xml.getLocalName() : "";
      if (element.equals("file")) {
        file = attribute(xml, "name");
      } else if (element.equals("exception")) {
        AlertPlace place = new AlertPlace(file, 0, 0, 0, "");
        log.add(
            new Alert(
                Alert.Kind.FAILURE,
                log.program(),
                AlertLevel.ERROR,
                xml.getElementText(),
                "",
                place,
                List.of()));
      } else if (element.equals("error") && !attribute(xml, "severity").equals("ignore")) {
        int line = LineReader.number(attribute(xml, "line"));
        String rule = attribute(xml, "source");
        log.add(
            Alert.result(
                log.shared(rule.isBlank() ? log.program() : rule),
                AlertLevel.ofWord(attribute(xml, "severity")),
                attribute(xml, "message"),
                new AlertPlace(file, line, line, LineReader.number(attribute(xml, "column")), "")));
      }
    }
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "");
  }
}
