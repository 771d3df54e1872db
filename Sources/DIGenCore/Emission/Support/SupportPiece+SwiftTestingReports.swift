extension SupportPiece {
  static let swiftTestingReportsSource = #"""
    nonisolated extension ContainerReporter {
      /// Swift Testing knows the running test by a task-local value, which a detached task or a queue lacks.
      /// Their failures go through a task that belongs to the test that made the mock.
      private nonisolated final class Relay: Sendable {
        private let failures: _Concurrency.AsyncStream<(String, DispatchSemaphore)>.Continuation

        init() {
          let (stream, failures) = _Concurrency.AsyncStream.makeStream(of: (String, DispatchSemaphore).self)
          self.failures = failures
          _Concurrency.Task {
            for await (message, isRecorded) in stream {
              Testing.Issue.record("\(message)")
              isRecorded.signal()
            }
          }
        }

        /// It waits, or the test could end first.
        func record(_ message: String) {
          let isRecorded = DispatchSemaphore(value: 0)
          failures.yield((message, isRecorded))
          _ = isRecorded.wait(timeout: .now() + 10)
        }

        nonisolated deinit { failures.finish() }
      }

      func withSwiftTesting() -> Self {
        let relay = Testing.Test.current == nil ? nil : Relay()
        return Self(
          failsTests: true,
          frameworks: frameworks + [
            { message in
              guard Testing.Test.current != nil else { return relay?.record(message) != nil }
              Testing.Issue.record("\(message)")
              return true
            }
          ])
      }
    }
    """#
}
