/// The containers and bindings that histories are played on. The driver is compiled with this file too, so that it
/// knows the graph from its number alone.
struct HistoryGraph: Sendable {
  struct Effects: Equatable, Sendable {
    var isAsync = false
    var canThrow = false

    func union(_ other: Effects) -> Effects {
      Effects(isAsync: isAsync || other.isAsync, canThrow: canThrow || other.canThrow)
    }
  }

  enum Lifetime: String, Sendable {
    case shared, transient, weak
  }

  /// A parameter that gets a generated closure.
  struct Closure: Sendable {
    var target: Int
    /// Whether its type is `async throws` even if the target's accessor isn't.
    var hasEveryEffect: Bool
  }

  struct Binding: Sendable {
    /// Its place in `bindings`.
    var id: Int
    /// The container that it lives in: 0 is the root, and each further level is a child of the one before.
    var level: Int
    var isOnMainActor: Bool
    var lifetime = Lifetime.shared
    var isEager = false
    var initializer = Effects()
    var start: Effects?
    var cleanup: Effects?
    var cleanupTakesError = false
    /// The bindings whose instances it takes. They all come before it.
    var needs: [Int] = []
    var closures: [Closure] = []

    var name: String { "Service\(id)" }
  }

  static let seedsPerGraph = 20

  var number: Int
  /// The default isolation of each level's container.
  var isContainerOnMainActor: [Bool] = []
  var bindings: [Binding] = []

  static func number(forSeed seed: Int) -> Int { (seed - 1) / seedsPerGraph + 1 }

  var levels: Range<Int> { isContainerOnMainActor.indices }

  /// A graph with nothing nonisolated gets support code without locks.
  var isAllOnMainActor: Bool { !isContainerOnMainActor.contains(false) && bindings.allSatisfy(\.isOnMainActor) }

  func bindings(at level: Int) -> [Binding] { bindings.filter { $0.level == level } }

  func bindings(visibleAt level: Int) -> [Binding] { bindings.filter { $0.level <= level } }

  // MARK: - Effects

  func buildEffects(of binding: Binding) -> Effects {
    let own = binding.initializer.union(binding.start ?? Effects())
    return binding.needs.reduce(own) { $0.union(accessorEffects(of: bindings[$1])) }
  }

  func accessorEffects(of binding: Binding) -> Effects { binding.isEager ? Effects() : buildEffects(of: binding) }

  /// An eager binding with effects is cleaned up by `shutdown()`, but its accessor goes on giving that instance.
  func staysInPlace(_ binding: Binding) -> Bool { binding.isEager && buildEffects(of: binding) != Effects() }

  func opensAsynchronously(at level: Int) -> Bool {
    bindings(at: level).contains { $0.isEager && buildEffects(of: $0).isAsync }
  }

  func shutsDownAsynchronously(at level: Int) -> Bool { bindings(at: level).contains { $0.cleanup?.isAsync == true } }

  func hasSynchronousWith(at level: Int) -> Bool {
    !opensAsynchronously(at: level) && !shutsDownAsynchronously(at: level)
  }

  // MARK: - Reach

  /// What a binding asks its own container for, at any depth and through closures too. The needs of an ancestor's
  /// binding, and of one in `overridden`, aren't followed.
  func reach(of binding: Binding, stoppingAt overridden: Set<Int> = []) -> Set<Int> {
    var found: Set<Int> = []
    var pending = [binding]
    while let next = pending.popLast() {
      for id in next.needs + next.closures.map(\.target) where found.insert(id).inserted {
        if bindings[id].level == binding.level, !overridden.contains(id) { pending.append(bindings[id]) }
      }
    }
    return found
  }

  func isOnCycle(_ closure: Closure, of holder: Binding) -> Bool {
    let target = bindings[closure.target]
    return target.level == holder.level && reach(of: target).contains(holder.id)
  }
}
