extension SupportPiece {
  static let swiftTestingReportsSource = #"""
    nonisolated extension ContainerReporter {
      /// A reporter that also fails the running Swift Testing test, or else the test that calls this.
      func withSwiftTesting() -> Self {
        let isInTest = Testing.Test.current != nil
        let relay = isInTest ? Relay() : nil
        return adding { message, site in
          if Testing.Test.current != nil {
            Relay.recordHere(message, at: site)
            return true
          }
          guard let relay else { return false }
          relay.record(message, at: site)
          return true
        }
      }

      /// Records failures in the test that made the relay. Swift Testing knows the running test by a task-local value,
      /// which a detached task or a queue lacks.
      private nonisolated final class Relay: Sendable {
        private typealias Failure = (message: String, site: ContainerSite, isRecorded: DispatchSemaphore)

        private let failures: _Concurrency.AsyncStream<Failure>.Continuation

        init() {
          let channel = _Concurrency.AsyncStream.makeStream(of: Failure.self)
          failures = channel.continuation
          _Concurrency.Task {
            for await failure in channel.stream {
              Relay.recordHere(failure.message, at: failure.site)
              failure.isRecorded.signal()
            }
          }
        }

        static func recordHere(_ message: String, at site: ContainerSite) {
          let location = Testing.SourceLocation(fileID: site.fileID, filePath: "\(site.filePath)", line: Int(site.line), column: 1)
          Testing.Issue.record("\(message)", sourceLocation: location)
        }

        /// Waits until the failure is recorded, or the test could end first.
        func record(_ message: String, at site: ContainerSite) {
          let isRecorded = DispatchSemaphore(value: 0)
          failures.yield((message, site, isRecorded))
          _ = isRecorded.wait(timeout: .now() + 10)
        }

        nonisolated deinit { failures.finish() }
      }
    }
    """#
}
