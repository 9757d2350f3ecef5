package dev.phaxkit.conformance.internal.engine;

import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;

/** Run provider checks and host cases on the JUnit Platform. */
public final class ConformanceEngine implements TestEngine {
  public static final String ID = "phax-conformance";

  @Override
  public String getId() {
    return ID;
  }

  @Override
  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId uniqueId) {
    return new Discovery(request, uniqueId).resolve();
  }

  @Override
  public void execute(ExecutionRequest request) {
    TestDescriptor root = request.getRootTestDescriptor();
    EngineExecutionListener listener = request.getEngineExecutionListener();
    listener.executionStarted(root);
    for (TestDescriptor child : root.getChildren()) {
      SuiteDescriptor suite = (SuiteDescriptor) child;
      suite
          .disabledBecause()
          .ifPresentOrElse(
              reason -> listener.executionSkipped(suite, reason),
              () -> new Execution(suite, listener).run());
    }
    listener.executionFinished(root, TestExecutionResult.successful());
  }
}
