/// Something that a history does. A `depth` picks one of the open containers around the step, with 0 for the root.
indirect enum Step: Sendable {
  case ask(depth: Int, binding: Int, holds: Bool, callsClosures: Bool)
  case shutdown(depth: Int)
  case pause(Pause)
  case open(depth: Int, Visit)
  /// Each list gets a task, and all of them are waited for.
  case together([[Step]])
  /// The steps get a task, which is cancelled after the pauses. They go on all the same.
  case cancel([Step], after: [Pause])
  /// Asks for a weak binding with enough keys to have old ones swept, each of which uses the container itself.
  case probe(depth: Int, whenHashed: Bool)
}

/// A container's life, from its opening to its last shutdown.
struct Visit: Sendable {
  var kind: Scope.Kind
  var overrides: Set<Int>
  var steps: [Step] = []
  /// Whether the body of a `with…` throws after its steps.
  var fails = false
  /// Requests from a task that the body of a `with…` starts and doesn't wait for.
  var stragglers: [Step] = []
}

/// Writes a seed's history.
struct HistoryAuthor {
  private let graph: HistoryGraph
  private let dice: Dice
  /// A quarter of the histories have one task, so that no rule has a race to excuse it.
  private let isSequential: Bool

  init(seed: Int, graph: HistoryGraph) {
    self.graph = graph
    dice = Dice(seed: -seed)
    isSequential = seed % 4 == 0
  }

  /// There are several root containers, one after another, since any of them may fail to open.
  func history() -> [Visit] {
    (0..<3).map { _ in
      Visit(kind: .root, overrides: overrides(0...1, at: 0), steps: steps(6...12, within: [0], nesting: 4))
    }
  }

  /// `levels` has the level of each open container, from the outermost in.
  private func steps(_ count: ClosedRange<Int>, within levels: [Int], nesting: Int) -> [Step] {
    (0..<dice.number(count)).map { _ in step(within: levels, nesting: nesting) }
  }

  private func step(within levels: [Int], nesting: Int) -> Step {
    let depth = dice.chance(80) ? levels.count - 1 : dice.number(0...levels.count - 1)
    switch dice.number(1...100) {
    case 1...12:
      return .shutdown(depth: depth)
    case 13...18:
      return .pause(Pause(dice: dice))
    case 19...38 where nesting > 0:
      return .open(depth: depth, visit(from: levels[depth], within: levels, nesting: nesting - 1))
    case 39...46 where nesting > 0 && !isSequential:
      return .together((0..<dice.number(2...4)).map { _ in steps(1...4, within: levels, nesting: nesting - 1) })
    case 47...54 where !isSequential:
      return race(at: depth, level: levels[depth])
    case 55...62 where nesting > 0 && !isSequential:
      let opening = Step.open(depth: depth, visit(from: levels[depth], within: levels, nesting: nesting - 1))
      return .cancel(steps(0...2, within: levels, nesting: 0) + [opening], after: pauses())
    case 63 where dice.chance(10):
      return .probe(depth: depth, whenHashed: dice.chance(50))
    default:
      return ask(at: depth, level: levels[depth])
    }
  }

  /// Several tasks at one container: requests, some of them cancelled, and often shutdowns.
  private func race(at depth: Int, level: Int) -> Step {
    let favourite = ask(at: depth, level: level)
    var tasks = (0..<dice.number(2...4)).map { _ -> [Step] in
      let asks = [dice.chance(50) ? favourite : ask(at: depth, level: level), ask(at: depth, level: level)]
      return dice.chance(25) ? [.cancel(asks, after: pauses())] : pauses().map(Step.pause) + asks
    }
    for _ in 0..<dice.one(of: 0, 1, 1, 2) {
      let shutdowns = Array(repeating: Step.shutdown(depth: depth), count: dice.one(of: 1, 1, 2, 3))
      tasks.append(pauses().map(Step.pause) + shutdowns)
    }
    // An empty container races its builds, and a full one its cleanups.
    let preparation = dice.chance(50) ? Step.shutdown(depth: depth) : favourite
    return .together([[preparation, .together(tasks)]])
  }

  private func visit(from openerLevel: Int, within levels: [Int], nesting: Int) -> Visit {
    let childLevel = openerLevel + 1
    guard graph.levels.contains(childLevel), dice.chance(65) else {
      let steps = steps(2...5, within: levels + [openerLevel], nesting: nesting)
      return Visit(kind: .overriding, overrides: overrides(1...2, at: openerLevel), steps: steps)
    }
    var visit = Visit(kind: dice.one(of: .make, .with, .with), overrides: overrides(0...1, at: childLevel))
    visit.fails = dice.chance(40)
    if graph.hasSynchronousWith(at: childLevel), dice.chance(30) {
      visit.kind = .synchronousWith
      let synchronous = graph.bindings(visibleAt: childLevel).filter { !graph.accessorEffects(of: $0).isAsync }
      visit.steps = dice.several(1...5, of: synchronous).map {
        .ask(depth: levels.count, binding: $0.id, holds: false, callsClosures: false)
      }
      return visit
    }
    visit.steps = steps(2...5, within: levels + [childLevel], nesting: nesting)
    if visit.kind == .with, !isSequential, dice.chance(25) {
      visit.stragglers = (0..<2).map { _ in ask(at: levels.count, level: childLevel) }
    }
    return visit
  }

  private func ask(at depth: Int, level: Int) -> Step {
    let bindings = dice.chance(70) ? graph.bindings(at: level) : graph.bindings(visibleAt: level)
    let binding = bindings[dice.number(0...bindings.count - 1)]
    return .ask(depth: depth, binding: binding.id, holds: dice.chance(50), callsClosures: dice.chance(40))
  }

  private func overrides(_ count: ClosedRange<Int>, at level: Int) -> Set<Int> {
    Set(dice.several(count, of: graph.bindings(visibleAt: level).map(\.id)))
  }

  private func pauses() -> [Pause] { (0..<dice.number(0...2)).map { _ in Pause(dice: dice) } }
}
