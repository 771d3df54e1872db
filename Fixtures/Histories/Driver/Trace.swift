import Foundation

/// The number of a line in the trace.
typealias Moment = Int

/// When a call was made, and when it had returned. What the container does for the call lies somewhere in between.
struct Span {
  var began: Moment
  var ended = Moment.max

  var hasEnded: Bool { ended != .max }

  func contains(_ moment: Moment) -> Bool { began < moment && moment < ended }

  func overlaps(_ other: Span) -> Bool { began < other.ended && other.began < ended }
}

/// An error that the history called for.
struct PlannedError: Error, Equatable {
  var thrownAt: Moment
}

/// All that happened in one round. Its lock guards every record, and no container is used while it is held.
final class Trace: @unchecked Sendable {
  let seed: Int
  let graph: HistoryGraph
  var scopes: [Scope] = []
  var requests: [Request] = []
  var instances: [Instance] = []
  private(set) var lines: [String] = []
  private let lock = NSLock()

  init(seed: Int, graph: HistoryGraph) {
    self.seed = seed
    self.graph = graph
  }

  func exclusively<Result>(_ body: () -> Result) -> Result {
    lock.lock()
    defer { lock.unlock() }
    return body()
  }

  /// Adds a line, and lets `update` put its moment into the records.
  func note<Result>(_ line: String, update: (Moment) -> Result = { _ in }) -> Result {
    exclusively {
      lines.append("\(lines.count): \(line)")
      return update(lines.count - 1)
    }
  }

  func newError(_ line: String) -> PlannedError { note(line) { PlannedError(thrownAt: $0) } }
}

/// A delay that lets other tasks overtake.
enum Pause: Sendable {
  case none
  case yield
  case sleep(microseconds: Int)

  init(dice: Dice) { self = dice.one(of: .none, .yield, .sleep(microseconds: dice.number(20...800))) }

  /// Cancelling doesn't shorten it.
  func wait() async {
    switch self {
    case .none: break
    case .yield: await Task.yield()
    case .sleep(let microseconds): await Task { try? await Task.sleep(nanoseconds: UInt64(microseconds) * 1000) }.value
    }
  }

  func block() {
    if case .sleep(let microseconds) = self { usleep(UInt32(microseconds / 2)) }
  }
}
