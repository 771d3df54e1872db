/// Prints the class that builds one shared instance once, however many threads or tasks ask.
struct SlotEmitter: SupportEmitter {
  let needs: SupportNeeds
  let names: HelperNames

  private let reentry =
    "Swift.fatalError(\"\\(name) was asked for while it was being built: an initializer called a closure that needs it.\")"

  func emit(into printer: inout Printer) {
    printer.blankLine()
    printer.line("/// Holds one shared instance, and lets one caller at a time build it.")
    printer.block(classOpening(names.slotType + "<Value>")) { printer in
      emitState(into: &printer)
      if needs.buildsSync { emitSyncBuild(into: &printer) }
      if needs.buildsAsync { emitAsyncBuild(into: &printer) }
      printer.plainDeinit()
    }
  }

  private func emitState(into printer: inout Printer) {
    let ledger = names.ledgerType
    members(
      """
      /// Carries an instance back to its callers, who are all where it may be used.
      nonisolated struct Built: @unchecked Swift.Sendable {
        let instance: Value
      }

      \(needs.usesLocks ? "nonisolated" : "@" + names.mainActor) struct Build: Swift.Sendable {
        let slot: \(names.slotType)
        let ledger: \(ledger)
        let era: Swift.Int

        func keep(_ instance: Value, cleanup: \(ledger).Cleanup? = nil) -> Built {
          // The instance lives until the ledger drops this closure, so that no `deinit` runs in the middle of a release.
          let release = { [slot] in Swift.withExtendedLifetime(instance) { slot.store(nil) } }
          ledger.record(era: era, stays: slot.stays, cleanup: cleanup, store: { slot.store(instance) }, release: release)
          return Built(instance: instance)
        }
      }

      private let name: Swift.StaticString
      /// Its accessor couldn't build it again, so `shutdown()` doesn't release it.
      private let stays: Swift.Bool
      private var stored: Value?
      """, into: &printer)
    printer.lines("private let lock = Foundation.NSCondition()", if: needs.usesLocks)
    printer.lines(
      needs.usesLocks ? "private var builder: Foundation.Thread?" : "private var isBuilding = false",
      if: needs.buildsSync)
    printer.lines(
      "private var running: (era: Swift.Int, task: _Concurrency.Task<Built, any Swift.Error>)?", if: needs.buildsAsync)
    members(
      """

      init(_ name: Swift.StaticString, stays: Swift.Bool = false) {
        self.name = name
        self.stays = stays
      }

      var instance: Value? {
        lock.lock()
        defer { lock.unlock() }
        return stored
      }

      private func store(_ instance: Value?) {
        lock.lock()
        defer { lock.unlock() }
        stored = instance
      }
      """, into: &printer)
    members(
      """

      func stopUnbuilt() -> Swift.Never {
        Swift.fatalError("\\(name) is eager, and was asked for before the container's init had built it.")
      }
      """, if: needs.hasEagerEffects, into: &printer)
  }

  private func emitSyncBuild(into printer: inout Printer) {
    let claiming =
      needs.usesLocks
      ? "if let instance = claim() { return Built(instance: instance) }\n  defer { resign() }"
      : "if isBuilding { \(reentry) }\n  isBuilding = true\n  defer { isBuilding = false }"
    members(
      """

      func build(in ledger: \(names.ledgerType), _ body: (Build) throws -> Built) rethrows -> Built {
        \(claiming)
        let era = ledger.begin()
        defer { ledger.end() }
        return try body(Build(slot: self, ledger: ledger, era: era))
      }
      """, into: &printer)
    members(
      """

      /// Waits for any other thread that is building. Nil means that this one is now the builder.
      private func claim() -> Value? {
        lock.lock()
        defer { lock.unlock() }
        while stored == nil, let builder {
          if builder === Foundation.Thread.current { \(reentry) }
          lock.wait()
        }
        if stored == nil { builder = Foundation.Thread.current }
        return stored
      }

      private func resign() {
        lock.lock()
        defer { lock.unlock() }
        builder = nil
        lock.broadcast()
      }
      """, if: needs.usesLocks, into: &printer)
  }

  private func emitAsyncBuild(into printer: inout Printer) {
    let attribute = needs.usesLocks ? "@Sendable" : "@" + names.mainActor
    let body = { (effects: String) in "_ body: @escaping \(attribute) (Build) \(effects) -> Built" }
    let start = "in ledger: \(names.ledgerType), \(isolationParameter)"
    let trail = names.ledgerType + ".Trail"
    let check =
      needs.detectsAsyncReentry
      ? "let (trail, id) = (\(trail).current, Swift.ObjectIdentifier(self))\n  if trail.contains(id) { \(reentry) }\n  "
      : ""
    let traced =
      needs.detectsAsyncReentry
      ? "{ build in try await \(trail).following(trail + [id]) { try await body(build) } }" : "body"
    members(
      """

      /// The work runs in a task of its own, so that one caller's cancellation doesn't fail the others.
      func buildAsyncOrThrow(\(start)\(body("async throws"))) async throws -> Built {
        \(check)let era = ledger.begin()
        defer { ledger.end() }
        return try await task(for: Build(slot: self, ledger: ledger, era: era), \(traced)).value
      }

      private func task(for build: Build, \(body("async throws"))) -> _Concurrency.Task<Built, any Swift.Error> {
        lock.lock()
        defer { lock.unlock() }
        if let built = stored.map(Built.init) { return _Concurrency.Task { built } }
        if let running, running.era >= build.era { return running.task }
        let task = _Concurrency.Task {
          defer { self.finish(era: build.era) }
          return try await body(build)
        }
        running = (build.era, task)
        return task
      }

      private func finish(era: Swift.Int) {
        lock.lock()
        defer { lock.unlock() }
        if running?.era == era { running = nil }
      }
      """, into: &printer)
    members(
      """

      func buildAsync(\(start)\(body("async"))) async -> Built {
        do {
          return try await buildAsyncOrThrow(in: ledger, body)
        } catch {
          Swift.preconditionFailure("Only the body could have thrown, and it can't.")
        }
      }
      """, if: needs.buildsAsyncWithoutThrowing, into: &printer)
  }
}
