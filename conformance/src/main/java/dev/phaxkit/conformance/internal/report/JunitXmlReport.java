package dev.phaxkit.conformance.internal.report;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import java.io.StringWriter;
import java.time.Duration;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The report that CI servers read. */
final class JunitXmlReport {
  private final XMLStreamWriter xml;

  private JunitXmlReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static String render(SuiteRun run) {
    StringWriter text = new StringWriter();
    try {
      new JunitXmlReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .write(run);
    } catch (XMLStreamException e) {
      throw new IllegalStateException("Writing XML to memory failed", e);
    }
    return text + "\n";
  }

  private void write(SuiteRun run) throws XMLStreamException {
    long errors = run.results().stream().filter(result -> result.error() != null).count();
    xml.writeStartDocument("UTF-8", "1.0");
    startOnNewLine("testsuite", "");
    attribute("name", run.suite().title());
    attribute("tests", run.results().size());
    attribute("failures", run.count(Status.FAILED));
    attribute("errors", errors);
    attribute("skipped", run.count(Status.SKIPPED) - errors);
    time(run.duration());
    for (Result result : run.results()) {
      startOnNewLine("testcase", "  ");
      attribute("name", result.id());
      attribute("classname", result.id().split("/", 2)[0]);
      time(result.duration());
      writeOutcome(result);
      xml.writeEndElement();
    }
    xml.writeCharacters("\n");
    writeOutput(
        Stream.concat(run.suite().notes().stream(), run.evidence().stream())
            .collect(joining("\n")));
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
  }

  private void writeOutcome(Result result) throws XMLStreamException {
    String message = result.verdict().message().lines().findFirst().orElse("");
    String details = FindingRenderer.describe(result);
    if (result.status() == Status.FAILED) {
      xml.writeStartElement("failure");
      attribute("message", message);
      attribute("type", result.rule());
      xml.writeCharacters(Markup.printable(details));
      xml.writeEndElement();
    } else if (result.status() == Status.SKIPPED) {
      xml.writeEmptyElement(result.error() == null ? "skipped" : "error");
      attribute("message", message);
    } else if (!details.isEmpty()) {
      writeOutput(result.status() == Status.WARNED ? "Warning: " + details : details);
    }
  }

  private void writeOutput(String text) throws XMLStreamException {
    xml.writeStartElement("system-out");
    xml.writeCharacters(Markup.printable(text));
    xml.writeEndElement();
  }

  private void startOnNewLine(String element, String indent) throws XMLStreamException {
    xml.writeCharacters("\n" + indent);
    xml.writeStartElement(element);
  }

  private void time(Duration duration) throws XMLStreamException {
    attribute("time", duration.toMillis() / 1000.0);
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Markup.printable(value.toString()));
  }
}
