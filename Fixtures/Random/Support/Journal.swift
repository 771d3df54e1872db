import Synchronization

/// Notes what is built, cleaned up and freed, and prints a line for each step of a scenario.
@MainActor final class Journal {
  nonisolated struct Failure: Error {
    var label: String
  }

  private nonisolated struct Step {
    var built: [String] = []
    var cleaned: [Trace] = []
    var failedCleanups: [String] = []
    var failing: String?
    /// What is built in such a step is all of one age.
    var isConcurrent = false
  }

  private nonisolated static let step = Mutex(Step())
  private nonisolated static let clock = Atomic(0)
  private nonisolated static let alive = Mutex<[String]>([])
  private var lastSeen = Trace("nothing")
  private var numbered = 0
  private var sureNeeds: [Substring] = []
  private var possibleNeeds: [Substring] = []

  /// Runs the scenario that the first argument names.
  static func run(_ scenarios: [String: @MainActor (Journal) async throws -> Void]) async throws {
    try await scenarios[CommandLine.arguments[1]]?(Journal())
    guard CommandLine.arguments.contains("--expect-freed") else { return }
    // A task that has given its result may need a moment more to let go of it.
    try await wait { alive.withLock { $0.isEmpty } }
    alive.withLock { precondition($0.isEmpty, "never freed: \($0)") }
  }

  /// The limit measures nothing: it only turns a hang into a failure.
  private static func wait(until holds: () -> Bool) async throws {
    for _ in 0..<10_000 where !holds() { try await Task.sleep(nanoseconds: 1_000_000) }
  }

  /// Returns the moment.
  nonisolated static func build(_ label: String) -> Int {
    alive.withLock { $0.append(label) }
    return step.withLock {
      $0.built.append(label)
      return clock.add($0.isConcurrent ? 0 : 1, ordering: .relaxed).newValue
    }
  }

  nonisolated static func free(_ label: String) {
    alive.withLock { if let index = $0.firstIndex(of: label) { $0.remove(at: index) } }
  }

  nonisolated static func failIfAsked(_ label: String) throws {
    if step.withLock({ $0.failing == label }) { throw Failure(label: label) }
  }

  nonisolated static func clean(_ trace: Trace) { step.withLock { $0.cleaned.append(trace) } }

  nonisolated static func failToClean(_ trace: Trace) -> Failure {
    clean(trace)
    step.withLock { $0.failedCleanups.append(trace.label) }
    return Failure(label: trace.label)
  }

  func fail(_ label: String) { Self.step.withLock { $0.failing = label } }

  func beginConcurrentStep() {
    Self.clock.add(1, ordering: .relaxed)
    Self.step.withLock { $0.isConcurrent = true }
  }

  func see(_ trace: Trace) {
    lastSeen = trace
    report(describe(trace))
  }

  func callClosure(at path: [Int]) async throws {
    let holder = path.reduce(lastSeen) { $0.parts.indices.contains($1) ? $0.parts[$1] : $0 }
    see(try await holder.call?() ?? Trace("no closure"))
  }

  /// Each has pairs such as `Repo>Pool`. A dependent is cleaned up first, and otherwise the newest.
  func expectCleanups(surely: String, perhaps: String) {
    (sureNeeds, possibleNeeds) = (surely.split(separator: " "), perhaps.split(separator: " "))
  }

  func seeShutdown(throwing error: (any Error)?) {
    let step = Self.step.withLock { $0 }
    let needs = { (pairs: [Substring], user: Trace, needed: Trace) in pairs.contains("\(user.label)>\(needed.label)") }
    let isInOrder = step.cleaned.enumerated().allSatisfy { index, early in
      step.cleaned[(index + 1)...].allSatisfy { late in
        let isHeldBack = step.cleaned[index...].contains { needs(possibleNeeds, $0, late) }
        let isTooLate = late.holds(early) || needs(sureNeeds, late, early) && !needs(possibleNeeds, early, late)
        return !isTooLate && (isHeldBack || late.moment ?? 0 <= early.moment ?? 0)
      }
    }
    var outcome = "cleaned \(step.cleaned.map(name).sorted()) "
    outcome += isInOrder ? "newest first" : "in the order \(step.cleaned.map(name))"
    if let error {
      outcome +=
        (error as? Failure)?.label == step.failedCleanups.first ? ", threw the first error" : ", threw \(error)"
    }
    report(outcome)
  }

  /// An `init` that isn't async can't wait for the cleanups that are, so they may finish after it has thrown.
  func seeUndoing(of withCleanups: Set<String>) async throws {
    let due = Self.step.withLock { $0.built }.filter(withCleanups.contains).sorted()
    let cleaned = { Self.step.withLock { $0.cleaned }.map(\.label).sorted() }
    try await Self.wait { cleaned() == due }
    let outcome = cleaned() == due ? "undone" : "cleaned \(cleaned()) of \(due)"
    Self.step.withLock { $0.built = [] }
    report(outcome)
  }

  /// Ends a step.
  func report(_ outcome: String) {
    let step = Self.step.withLock { step in
      defer { step = Step() }
      return step
    }
    print("\(outcome), built \(step.built.sorted())")
  }

  private func name(_ trace: Trace) -> String { trace.label + (trace.number.map { "#\($0)" } ?? "") }

  private func describe(_ trace: Trace) -> String {
    if trace.number != nil { return name(trace) }
    if trace.moment != nil {
      numbered += 1
      trace.number = numbered
    }
    return name(trace) + (trace.parts.isEmpty ? "" : "(\(trace.parts.map(describe).joined(separator: " ")))")
  }
}
