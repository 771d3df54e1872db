/// Prints the class that remembers what a container has built, for `shutdown()`.
struct LedgerEmitter: SupportEmitter {
  let needs: SupportNeeds
  let names: HelperNames

  private var isAsync: Bool { needs.hasAsyncCleanups }

  func emit(into printer: inout Printer) {
    printer.blankLine()
    printer.line("/// What a container has built, in order.")
    printer.block(classOpening(names.ledgerType)) { printer in
      emitState(into: &printer)
      emitRecording(into: &printer)
      emitShutdown(into: &printer)
      if isAsync { emitAsyncShutdown(into: &printer) }
      if needs.hasEagerEffects { emitUndoing(into: &printer) }
      if needs.detectsAsyncReentry { emitTrail(into: &printer) }
      printer.plainDeinit()
    }
  }

  private func emitState(into printer: inout Printer) {
    printer.block("nonisolated enum Cleanup {") {
      $0.line("case now(() throws -> Swift.Void)")
      $0.lines("case later(@Sendable () async throws -> Swift.Void)", if: isAsync)
    }
    printer.blankLine()
    printer.lines("private let lock = Foundation.NSLock()", if: needs.usesLocks)
    printer.lines(
      """
      /// Counts shutdowns, so that a build that one overtook is told from a new one.
      private var era = 0
      private var building = 0
      private var cleanups: [Cleanup] = []
      private var releases: [(stays: Swift.Bool, run: () -> Swift.Void)] = []
      private var failure: (any Swift.Error)?
      """)
    printer.lines(
      """
      private var isShuttingDown = false
      private var waiters: [_Concurrency.CheckedContinuation<Swift.Void, Swift.Never>] = []
      """, if: isAsync)
    let locking = needs.usesLocks ? "\n  lock.lock()\n  defer { lock.unlock() }\n  return body()\n" : " body() "
    printer.lines("\nprivate func exclusively<Result>(_ body: () -> Result) -> Result {\(locking)}")
  }

  private func emitRecording(into printer: inout Printer) {
    members(
      """

      func begin() -> Swift.Int {
        exclusively {
          building += 1
          return era
        }
      }

      func end() {
        exclusively { building -= 1 }\(isAsync ? "\n  wake()" : "")
      }

      /// An instance that a shutdown overtook may hold what that has closed, so it is cleaned up and not kept.
      func record(era: Swift.Int, stays: Swift.Bool, cleanup: Cleanup?, store: () -> Swift.Void, release: @escaping () -> Swift.Void) {
        let isCurrent = exclusively {
          guard era == self.era else { return false }
          store()
          releases.append((stays, release))
          if let cleanup { cleanups.append(cleanup) }
          return true
        }
        if !isCurrent, let cleanup { run([cleanup]) }
      }
      """, into: &printer)
  }

  private func emitShutdown(into printer: inout Printer) {
    let later =
      isAsync
      ? "\n    case .later(let body): _Concurrency.Task { do { try await body() } catch { self.note(error) } }" : ""
    members(
      """

      /// A cleanup can still use what it needs. Whatever is built meanwhile is cleaned up after the release.
      func shutDown(forgetting forget: () -> Swift.Void) -> (any Swift.Error)? {
        run(exclusively { take(&cleanups) })
        forget()
        run(release())
        return exclusively { failure.take() }
      }

      private func take<Element>(_ elements: inout [Element]) -> [Element] {
        defer { elements = [] }
        return elements
      }

      private func release() -> [Cleanup] {
        let (released, late) = exclusively {
          era += 1
          let all = take(&releases)
          for entry in all { if entry.stays { releases.append(entry) } else { entry.run() } }
          return (all, take(&cleanups))
        }
        return Swift.withExtendedLifetime(released) { late }
      }

      private func run(_ cleanups: [Cleanup]) {
        for cleanup in cleanups.reversed() {
          switch cleanup {
          case .now(let body): do { try body() } catch { note(error) }\(later)
          }
        }
      }

      private func note(_ error: any Swift.Error) { exclusively { failure = failure ?? error } }
      """, into: &printer)
  }

  private func emitAsyncShutdown(into printer: inout Printer) {
    members(
      """

      /// Waits for the builds under way, and for another shutdown, so that every cleanup has run when it returns.
      func shutDownAsync(\(isolationParameter)forgetting forget: () -> Swift.Void) async -> (any Swift.Error)? {
        await wait {
          guard building == 0, !isShuttingDown else { return false }
          isShuttingDown = true
          return true
        }
        defer {
          exclusively { isShuttingDown = false }
          wake()
        }
        await runAsync(\(isolationArgument)exclusively { take(&cleanups) })
        await wait { building == 0 }
        forget()
        await runAsync(\(isolationArgument)release())
        return exclusively { failure.take() }
      }

      private func runAsync(\(isolationParameter)_ cleanups: [Cleanup]) async {
        for cleanup in cleanups.reversed() {
          guard case .later(let body) = cleanup else {
            run([cleanup])
            continue
          }
          do { try await body() } catch { note(error) }
        }
      }

      // Swift 6.3's optimizer can crash if this is inlined.
      @inline(never) private func wait(\(isolationParameter)until isReady: () -> Swift.Bool) async {
        var isDone = exclusively(isReady)
        while !isDone {
          await _Concurrency.withCheckedContinuation { waiter in
            exclusively {
              isDone = isReady()
              if isDone { waiter.resume() } else { waiters.append(waiter) }
            }
          }
        }
      }

      private func wake() {
        for waiter in exclusively({ take(&waiters) }) { waiter.resume() }
      }
      """, into: &printer)
  }

  private var isolationArgument: String { needs.usesLocks ? "isolation: isolation, " : "" }

  private func emitUndoing(into printer: inout Printer) {
    members(
      """

      /// For an `init` that has thrown.
      func releaseEager() {
        for entry in exclusively({ take(&releases) }) { entry.run() }
      }

      /// Runs the newest cleanups up to the first that is async, and says whether none is left.
      func cleanUpWithoutWaiting() -> Swift.Bool {
        while case .now(let body)? = exclusively({ cleanups.last }) {
          exclusively { _ = cleanups.removeLast() }
          try? body()
        }
        return exclusively { cleanups.isEmpty }
      }
      """, into: &printer)
  }

  private func emitTrail(into printer: inout Printer) {
    let isolation = needs.usesLocks ? "" : "@\(names.mainActor) "
    members(
      """

      /// The slots that are waiting for the present task. A task that an initializer starts isn't waited for.
      nonisolated enum Trail {
        private static let local = _Concurrency.TaskLocal<(task: Swift.Int?, slots: [Swift.ObjectIdentifier])>(wrappedValue: (nil, []))
        private static var task: Swift.Int? { _Concurrency.withUnsafeCurrentTask { $0?.hashValue } }

        static var current: [Swift.ObjectIdentifier] { local.get().task == task ? local.get().slots : [] }

        \(isolation)static func following<Result: Swift.Sendable>(
          _ slots: [Swift.ObjectIdentifier], _ body: \(needs.usesLocks ? "@Sendable " : isolation)() async throws -> Result
        ) async rethrows -> Result {
          try await local.withValue((task, slots)) { try await body() }
        }
      }
      """, into: &printer)
  }
}
