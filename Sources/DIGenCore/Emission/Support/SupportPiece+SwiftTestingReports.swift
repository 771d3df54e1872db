extension SupportPiece {
  static let swiftTestingReportsSource = #"""
    nonisolated extension ContainerReporter {
      /// A reporter that also fails the running Swift Testing test, or else the test that calls this.
      func withSwiftTesting() -> Self {
        let isInTest = Testing.Test.current != nil
        let relay = isInTest ? Relay() : nil
        return adding { message in
          if Testing.Test.current != nil {
            Testing.Issue.record("\(message)")
            return true
          }
          guard let relay else { return false }
          relay.record(message)
          return true
        }
      }

      /// Records failures in the test that made the relay. Swift Testing knows the running test by a task-local value,
      /// which a detached task or a queue lacks.
      private nonisolated final class Relay: Sendable {
        private typealias Failure = (message: String, isRecorded: DispatchSemaphore)

        private let failures: _Concurrency.AsyncStream<Failure>.Continuation

        init() {
          let channel = _Concurrency.AsyncStream.makeStream(of: Failure.self)
          failures = channel.continuation
          _Concurrency.Task {
            for await failure in channel.stream {
              Testing.Issue.record("\(failure.message)")
              failure.isRecorded.signal()
            }
          }
        }

        /// Waits until the failure is recorded, or the test could end first.
        func record(_ message: String) {
          let isRecorded = DispatchSemaphore(value: 0)
          failures.yield((message, isRecorded))
          _ = isRecorded.wait(timeout: .now() + 10)
        }

        nonisolated deinit { failures.finish() }
      }
    }
    """#
}
