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
        private nonisolated final class Failure: @unchecked Sendable {
          let isRecorded = DispatchSemaphore(value: 0)
          private let lock = Foundation.NSLock()
          private var waiting: (message: String, site: ContainerSite)?

          init(_ message: String, at site: ContainerSite) { waiting = (message, site) }

          /// Does nothing the second time.
          func record() {
            guard let (message, site) = lock.withLock({ waiting.take() }) else { return }
            Relay.recordHere(message, at: site)
            isRecorded.signal()
          }

          nonisolated deinit {}
        }

        /// The caller blocks its thread, which may be the main one or the last of those that run tasks. So each kind has
        /// a task that listens, and the first to get a failure records it.
        private let queues = (main: ContainerReplies<Failure>(), other: ContainerReplies<Failure>())

        init() {
          _Concurrency.Task { @MainActor [queue = queues.main] in
            while let failure = try? await queue.next() { failure.record() }
          }
          _Concurrency.Task { [queue = queues.other] in
            while let failure = try? await queue.next() { failure.record() }
          }
        }

        static func recordHere(_ message: String, at site: ContainerSite) {
          let location = Testing.SourceLocation(fileID: site.fileID, filePath: "\(site.filePath)", line: Int(site.line), column: 1)
          Testing.Issue.record("\(message)", sourceLocation: location)
        }

        /// Waits until the failure is recorded, or the test could end first.
        func record(_ message: String, at site: ContainerSite) {
          let failure = Failure(message, at: site)
          queues.main.send(failure)
          queues.other.send(failure)
          _ = failure.isRecorded.wait(timeout: .now() + 10)
        }

        nonisolated deinit {
          queues.main.fail(_Concurrency.CancellationError())
          queues.other.fail(_Concurrency.CancellationError())
        }
      }
    }
    """#
}
