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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams the cases out of a JUnit XML file. */
final class JunitXml {
  static final String DID_NOT_LOAD = "collection failure";

  /** Enough for the last cause of a framework's long trace. */
  private static final int MAX_TEXT = 500_000;

  private static final Pattern FRAME = Pattern.compile("(?m)^[ \\t]+(?:at|❯) ");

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
      Set<String> unloaded = new HashSet<>();
      String suite = "";
      String suiteFile = "";
      while (xml.hasNext()) {
        String element = xml.next() == START_ELEMENT ? xml.getLocalName() : "";
        if (element.equals("testsuite")) {
          suite = attribute(xml, "name");
          suiteFile = attribute(xml, "file");
        } else if (element.equals("testcase")) {
          CaseResult result = readCase(xml, suite, suiteFile);
          // Jest reports a file that does not load twice, the second time with no useful words.
          boolean isRepeat =
              result.status() == Status.FAILED
                  && result.name().equals(result.file())
                  && !unloaded.add(result.file());
          cases.addAll(isRepeat ? List.of() : List.of(result));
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
    String type = "";
    String detail = "";
    String trace = "";
    while (xml.next() != END_ELEMENT) {
      if (xml.isStartElement()) {
        String element = xml.getLocalName();
        String message = attribute(xml, "message");
        String itsType = attribute(xml, "type");
        boolean isFailure = element.equals("failure") || element.equals("error");
        String text = textOfElement(xml, element.startsWith("system-") ? 0 : MAX_TEXT);
        if (status != Status.FAILED && (isFailure || element.equals("skipped"))) {
          status = isFailure ? Status.FAILED : Status.SKIPPED;
          type = itsType;
          detail = summary(message, text);
          trace = text;
        }
      }
    }
    return new CaseResult(file, suite, className, name, status, type, detail, trace);
  }

  private static String summary(String message, String text) {
    // pytest's message for a file that does not load has no cause. Its traceback's "E" lines do.
    if (message.equals(DID_NOT_LOAD)) {
      List<String> errors = text.lines().filter(line -> line.startsWith("E ")).toList();
      return message
          + ": "
          + (errors.isEmpty() ? text : String.join("\n", errors).replaceAll("(?m)^E +", ""));
    }
    // The text before a stack trace has the exception's class or a diff, which the message lacks.
    Matcher frame = FRAME.matcher(text);
    boolean hasFrame = frame.find();
    String head = (hasFrame ? text.substring(0, frame.start()) : text).strip();
    // Jest gives a page of general advice before a syntax error.
    head =
        head.contains("\n    Details:")
            ? head.substring(head.indexOf("\n    Details:")).strip()
            : head;
    String first = message.lines().findFirst().orElse("").strip();
    boolean saysNothing = first.isEmpty() || first.equalsIgnoreCase("failed");
    String summary = saysNothing || (hasFrame && head.contains(first)) ? head : message.strip();
    int cause = text.lastIndexOf("\nCaused by: ");
    return cause < 0 || cause < head.length()
        ? summary
        : text.substring(cause + "\nCaused by: ".length()).lines().findFirst().orElse("")
            + ", which led to "
            + summary;
  }

  /** Read to the end of the current element, and return the start of its text. */
  private static String textOfElement(XMLStreamReader xml, int limit) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    int open = 1;
    while (open > 0) {
      int event = xml.next();
      open += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
      if (xml.isCharacters() && text.length() < limit) {
        int length = Math.min(xml.getTextLength(), limit);
        text.append(xml.getTextCharacters(), xml.getTextStart(), length);
      }
    }
    return text.toString();
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return requireNonNullElse(xml.getAttributeValue(null, name), "");
  }
}
