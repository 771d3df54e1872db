extension SupportPiece {
  static let repliesSource = #"""
    /// A queue of answers for a stub, which any thread can use.
    nonisolated public final class ContainerReplies<Value>: @unchecked Sendable {
      /// It is handed from one task to one other.
      private nonisolated struct Answer: @unchecked Sendable {
        let result: Swift.Result<Value, any Swift.Error>
      }

      private typealias Waiter = (id: Foundation.UUID, continuation: _Concurrency.CheckedContinuation<Answer, Never>)

      private let lock = Foundation.NSLock()
      /// At most one of these two has elements.
      private var answers: [Answer]
      private var waiters: [Waiter] = []

      public init(_ values: [Value] = []) { answers = values.map { Answer(result: .success($0)) } }

      public func send(_ value: Value) { add(Answer(result: .success(value))) }

      public func fail(_ error: any Swift.Error) { add(Answer(result: .failure(error))) }

      /// The earliest answer. It waits for one, and throws if its task is cancelled first.
      public func next(isolation: isolated (any _Concurrency.Actor)? = #isolation) async throws -> Value {
        try await nextAnswer().result.get()
      }

      /// The earliest answer, for a stub that can't wait. It throws if there is none.
      public func take() throws -> Value {
        guard let answer = lock.withLock({ answers.isEmpty ? nil : answers.removeFirst() }) else {
          throw ContainerMissingStub(description: "A stub took a reply, but none had been sent.")
        }
        return try answer.result.get()
      }

      private func add(_ answer: Answer) {
        let waiter = lock.withLock { () -> Waiter? in
          guard waiters.isEmpty else { return waiters.removeFirst() }
          answers.append(answer)
          return nil
        }
        waiter?.continuation.resume(returning: answer)
      }

      private static var cancellation: Answer { Answer(result: .failure(_Concurrency.CancellationError())) }

      private func nextAnswer(isolation: isolated (any _Concurrency.Actor)? = #isolation) async -> Answer {
        let id = Foundation.UUID()
        return await _Concurrency.withTaskCancellationHandler {
          await _Concurrency.withCheckedContinuation { continuation in
            if let answer = answerOrEnqueue((id, continuation)) { continuation.resume(returning: answer) }
          }
        } onCancel: {
          let waiter = lock.withLock { waiters.firstIndex { $0.id == id }.map { waiters.remove(at: $0) } }
          waiter?.continuation.resume(returning: Self.cancellation)
        }
      }

      private func answerOrEnqueue(_ waiter: Waiter) -> Answer? {
        lock.withLock {
          if _Concurrency.Task.isCancelled { return Self.cancellation }
          guard answers.isEmpty else { return answers.removeFirst() }
          waiters.append(waiter)
          return nil
        }
      }

      nonisolated deinit {}
    }
    """#
}
