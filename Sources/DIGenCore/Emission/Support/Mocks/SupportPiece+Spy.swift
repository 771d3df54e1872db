extension SupportPiece {
  static let spySource = #"""
    /// Watches one mock.
    nonisolated public struct ContainerSpy<Stubs, Keys>: Sendable {
      fileprivate let mock: ContainerMockState<Stubs, Keys>

      /// The names of the mock's calls, in order.
      public var log: [String] {
        mock.log.shared.entries.filter { $0.accessor == mock.log.accessor }.map { $0.call }
      }

      /// Forgets the stubs, the calls and the log.
      public func reset() { _ = mock.reset() }

      /// The earliest of these calls that it hasn't given yet. If none comes within so many seconds, it fails the test and throws.
      @discardableResult public func next<Call>(
        _ calls: Swift.KeyPath<ContainerCalls<Keys>, [Call]>, within seconds: Swift.Double = 5,
        fileID: String = #fileID, filePath: Swift.StaticString = #filePath, line: Swift.UInt = #line,
        isolation: isolated (any _Concurrency.Actor)? = #isolation
      ) async throws -> Call {
        let arrivals = mock.arrivals.listen(for: seconds)
        defer { arrivals.stop() }
        var mayArrive = true
        while true {
          try _Concurrency.Task.checkCancellation()
          if let call = mock.sharedCalls.withLock({ mock.cursors.takeNext(of: calls, in: $0) }) { return call }
          guard mayArrive else { break }
          mayArrive = await arrivals.wait()
        }
        let received = log.isEmpty ? "It has had no call." : "Its calls are: \(log.joined(separator: ", "))."
        let message = "\(mock.name) got no new call of this kind within \(seconds) seconds. \(received)"
        mock.reporter.at(ContainerSite(fileID, filePath, line)).report(message)
        throw ContainerMissingStub(description: message)
      }
    }

    /// The names of the calls of one mock, or of all that a container has.
    nonisolated fileprivate final class ContainerCallLog: @unchecked Sendable {
      private let lock = Foundation.NSLock()
      private var stored: [(accessor: String, call: String)] = []

      var entries: [(accessor: String, call: String)] { lock.withLock { stored } }

      func add(_ call: String, of accessor: String) { lock.withLock { stored.append((accessor, call)) } }

      func forget(_ accessor: String) { lock.withLock { stored.removeAll { $0.accessor == accessor } } }

      nonisolated deinit {}
    }

    /// How many elements of each array in `calls` the spy has given. It is only used under the lock of those calls.
    nonisolated fileprivate final class ContainerCursors<Calls> {
      private var cursors: [Swift.AnyKeyPath: (given: Int, count: (Calls) -> Int)] = [:]

      func takeNext<Call>(of array: Swift.KeyPath<Calls, [Call]>, in calls: Calls) -> Call? {
        let given = cursors[array]?.given ?? 0
        let recorded = calls[keyPath: array]
        guard given < recorded.count else { return nil }
        cursors[array] = (given + 1, { $0[keyPath: array].count })
        return recorded[given]
      }

      /// Takes the calls that an edit has removed to be the earliest ones.
      func follow(from old: Calls, to new: Calls) {
        for (array, cursor) in cursors {
          let removed = Swift.max(0, cursor.count(old) - cursor.count(new))
          cursors[array]?.given = Swift.max(0, cursor.given - removed)
        }
      }

      nonisolated deinit {}
    }

    /// Wakes the tasks that wait for a call.
    nonisolated fileprivate final class ContainerSignal: @unchecked Sendable {
      nonisolated struct Listener: Sendable {
        let signals: _Concurrency.AsyncStream<Void>
        let stop: @Sendable () -> Void

        /// False once the time is up, or the task is cancelled.
        func wait() async -> Bool {
          for await _ in signals { return true }
          return false
        }
      }

      private let lock = Foundation.NSLock()
      private var listeners: [Foundation.UUID: _Concurrency.AsyncStream<Void>.Continuation] = [:]

      func send() {
        for listener in lock.withLock({ listeners }).values { listener.yield() }
      }

      func listen(for seconds: Swift.Double) -> Listener {
        let (signals, listener) = _Concurrency.AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
        let id = Foundation.UUID()
        lock.withLock { listeners[id] = listener }
        Dispatch.DispatchQueue.global().asyncAfter(deadline: .now() + seconds) { listener.finish() }
        return Listener(signals: signals) { self.lock.withLock { self.listeners[id] = nil } }
      }

      nonisolated deinit {}
    }
    """#
}
