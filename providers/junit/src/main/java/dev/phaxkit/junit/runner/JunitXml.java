package dev.phaxkit.junit.runner;

import static java.util.Objects.requireNonNullElse;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.phaxkit.junit.runner.CaseResult.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams the cases out of a JUnit XML file. */
final class JunitXml {
  private static final int MAX_TEXT = 20_000;

  /** Some runners say with a status attribute, and no child element, that a case did not run. */
  private static final Set<String> NOT_RUN = Set.of("skipped", "notrun", "disabled", "pending");

  private JunitXml() {}

  static List<CaseResult> read(Path file) throws IOException, XMLStreamException {
    // With no DTD there are no entities, so a report cannot make us read another file.
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    List<CaseResult> cases = new ArrayList<>();
    try (InputStream input = Files.newInputStream(file)) {
      XMLStreamReader xml = factory.createXMLStreamReader(input);
      String suite = "";
      String suiteFile = "";
      while (xml.hasNext()) {
        String element = xml.next() == START_ELEMENT ? xml.getLocalName() : "";
        if (element.equals("testsuite")) {
          suite = attribute(xml, "name");
          suiteFile = attribute(xml, "file");
        } else if (element.equals("testcase")) {
          cases.add(readCase(xml, suite, suiteFile));
        }
      }
    }
    return cases;
  }

  private static CaseResult readCase(XMLStreamReader xml, String suite, String suiteFile)
      throws XMLStreamException {
    String file = attribute(xml, "file").isEmpty() ? suiteFile : attribute(xml, "file");
    String className = attribute(xml, "classname");
    String name = attribute(xml, "name");
    Status status = NOT_RUN.contains(attribute(xml, "status")) ? Status.SKIPPED : Status.PASSED;
    String detail = "";
    while (xml.next() != END_ELEMENT) {
      if (xml.isStartElement()) {
        String element = xml.getLocalName();
        String message = attribute(xml, "message");
        String text = textOfElement(xml);
        boolean isFailure = element.equals("failure") || element.equals("error");
        if (status != Status.FAILED && (isFailure || element.equals("skipped"))) {
          status = isFailure ? Status.FAILED : Status.SKIPPED;
          detail = summary(message, text);
        }
      }
    }
    return new CaseResult(file, suite, className, name, status, detail);
  }

  private static String summary(String message, String text) {
    // pytest's message for a file that does not load has no cause. Its traceback's "E" lines do.
    if (message.equals("collection failure")) {
      List<String> errors = text.lines().filter(line -> line.startsWith("E ")).toList();
      return message
          + ": "
          + (errors.isEmpty() ? text : String.join("\n", errors).replaceAll("(?m)^E +", ""));
    }
    return message.isBlank()
        ? text.replaceAll("(?m)^[ \\t]+at .*\\R?", "").strip()
        : message.strip();
  }

  /** Read to the end of the current element, and return the start of its text. */
  private static String textOfElement(XMLStreamReader xml) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    int open = 1;
    while (open > 0) {
      int event = xml.next();
      open += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
      if (xml.isCharacters() && text.length() < MAX_TEXT) {
        int length = Math.min(xml.getTextLength(), MAX_TEXT);
        text.append(xml.getTextCharacters(), xml.getTextStart(), length);
      }
    }
    return text.toString();
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "");
  }
}
