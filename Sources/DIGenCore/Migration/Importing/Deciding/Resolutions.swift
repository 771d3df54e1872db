import DIGenCore

/// What one request to the old container may come to ask for, and how often.
///
/// Its nodes are the registrations, and one more for all the code that an initializer may run and that asks the old
/// container by itself.
struct Resolutions {
  private struct Edge {
    var target: Int
    /// It may be followed any number of times.
    var repeats: Bool
    /// It is in a closure or in an initializer's code, and so may not be followed while the asker is being built.
    var isUncertain: Bool
  }

  /// Factory's methods that take another closure for a factory.
  private static let registeringWords: Set = [
    "register", "preview", "onTest", "onPreview", "onDebug", "onSimulator", "onDevice",
  ]

  private let wiring: OldWiring
  private var edges: [[Edge]] = []
  private var cycles: [Int: [Int]] = [:]
  private var reachedTwice: Set<Int> = []
  /// For each type that is held weakly, one such property.
  private var weakHolders: [String: Place] = [:]
  /// For each type that a closure captures weakly, one such capture.
  private var weakCaptures: [Symbol: Place] = [:]
  /// Those that lead to a weak registration, whose instance they may keep alive.
  private var usersOfWeakOnes: Set<Int> = []

  /// For each registration that leads to one which its resolution shares, that one.
  private var sharedNeeds: [Int: Int] = [:]
  /// Every edge, certain or not.
  private var possible = Digraph(successors: [])

  private var registrations: [Registration] { wiring.registrations }
  private var otherCode: Int { registrations.count }

  init(_ wiring: OldWiring) {
    self.wiring = wiring
    edges = registrations.map(edges(of:)) + [[]]
    if registrations.contains(where: { $0.isSharedWithinResolution || $0.completion != nil }) { addOtherCode() }
    possible = Digraph(successors: edges.map { $0.map(\.target) })
    findCycles()
    findRepeats()
    addRepeatsByReplacements()
    findWeakHolders()
    findSharedNeeds()
  }

  /// The title of a need that is only shared while the old container is the one that is asked.
  func sharedNeed(of position: Int) -> String? { sharedNeeds[position].map { registrations[$0].title } }

  func cycle(through position: Int) -> Reason? {
    guard let members = cycles[position] else { return nil }
    let names = members.prefix(5).map { "'\(registrations[$0].title)'" }.joined(separator: ", ")
    return Reason("it may be on a cycle of \(names)", fix: "take one of them as a closure, '() -> T'")
  }

  /// DIGen has no lifetime of one resolution, so only the old container can give the same instance twice.
  func sharing(of position: Int) -> Reason? {
    let registration = registrations[position]
    guard registration.isSharedWithinResolution else { return nil }
    if let type = registration.type, let holder = weakHolders[wiring.codebase.identity(of: type)] {
      return Reason("only its resolution may keep it alive for the weak property at", at: holder.location)
    }
    if let type = registration.type.flatMap(wiring.codebase.program.types.symbol), let capture = weakCaptures[type] {
      return Reason("only its resolution may keep it alive for the weak capture at", at: capture.location)
    }
    if usersOfWeakOnes.contains(position) {
      return Reason("its resolution keeps it alive, and may be all that keeps a weakly held instance that it needs")
    }
    guard reachedTwice.contains(position) else { return nil }
    return Reason("one resolution may ask for it twice, and then gets one instance", fix: "give it another scope")
  }

  private func edges(of registration: Registration) -> [Edge] {
    registration.asks.flatMap { ask -> [Edge] in
      let braces = registration.code.flatMap { registration.list.braces(around: ask.range.lowerBound, within: $0) }
      let kinds = braces.map(registration.list.braceKind)
      let isUncertain = kinds.contains(.closure) || ask.route == .unknown
      let targets = ask.key == nil ? [otherCode] : wiring.registrations(for: ask.key)
      return targets.map { Edge(target: $0, repeats: isUncertain || kinds.contains(.loop), isUncertain: isUncertain) }
    }
  }

  private mutating func addOtherCode() {
    let code = ConstructionCode(wiring)
    for position in registrations.indices where code.mayAsk(from: position) {
      edges[position].append(Edge(target: otherCode, repeats: true, isUncertain: true))
    }
    let keys = code.sites.map(\.key) + registrations.flatMap(\.asks).filter { $0.key == nil }.map(\.key)
    let targets = keys.contains(nil) ? Array(registrations.indices) : Set(keys).flatMap(wiring.registrations(for:))
    edges[otherCode] = targets.map { Edge(target: $0, repeats: true, isUncertain: true) }
  }

  /// A cycle that isn't certain only matters if a completion closes it, and finds the instance that is stored by then.
  private mutating func findCycles() {
    let certain = Digraph(successors: edges.map { $0.filter { !$0.isUncertain }.map(\.target) })
    let completed = possible.components().filter(possible.isCyclic).compactMap { component -> [Int]? in
      let stored = component.filter { $0 != otherCode && isStored(registrations[$0]) }
      return stored.contains { registrations[$0].completion != nil } ? stored : nil
    }
    for component in completed + certain.components().filter(certain.isCyclic) {
      let members = component.sorted()
      for member in members { cycles[member] = members }
    }
  }

  private func isStored(_ registration: Registration) -> Bool {
    registration.isKept || registration.isSharedWithinResolution
  }

  /// Two askers can be in one resolution only if something leads to both. Each node that nothing asks for gets a bit.
  private mutating func findRepeats() {
    var origins = Array(repeating: Bits(), count: edges.count)
    var originCount = 0
    for component in possible.components().reversed() {
      var own = component.reduce(into: Bits()) { $0.formUnion(origins[$1]) }
      if own.isEmpty {
        own.insert(originCount)
        originCount += 1
      }
      if possible.isCyclic(component) { reachedTwice.formUnion(component) }
      for node in component {
        let isBuiltTwice = reachedTwice.contains(node) && node != otherCode && !isBuiltOnce(registrations[node])
        for edge in edges[node] {
          if isBuiltTwice || edge.repeats || origins[edge.target].intersects(own) { reachedTwice.insert(edge.target) }
          origins[edge.target].formUnion(own)
        }
      }
    }
  }

  /// What a test, or the running app, registers may be built in any resolution, beside any other asker.
  private mutating func addRepeatsByReplacements() {
    let sites = wiring.libraries.flatMap(\.reading.sites).filter { site in
      site.place.list.braces(around: site.place.index).contains {
        Self.registeringWords.contains(site.place.list.word($0 - 1))
      }
    }
    let keys =
      sites.map(\.key) + wiring.foreignRegistrations.flatMap { $0.passesOnItsContainer ? [nil] : $0.asks.map(\.key) }
    let targets = keys.contains(nil) ? Array(registrations.indices) : keys.flatMap(wiring.registrations(for:))
    reachedTwice.formUnion(possible.reachable(from: targets))
  }

  private mutating func findWeakHolders() {
    let codebase = wiring.codebase
    let weakOnes = registrations.indices.filter { registrations[$0].lifetime == .weak }
    usersOfWeakOnes = possible.reversed.reachable(from: weakOnes)
    for word in ["weak", "unowned"].flatMap(codebase.places) where !word.isInTest {
      guard let opener = word.list.opener(around: word.index), word.list.kind(opener) == .leftBracket else { continue }
      let capture = (word.index..<word.list.partner(opener)).prefix { word.list.kind($0) != .comma }
      let captured = word.moved(to: capture.upperBound - 1)
      guard captured.word != "self" else { continue }
      for type in codebase.expressionTypes.types(ofExpressionEndingAt: captured) { weakCaptures[type] = captured }
    }
    for case let holder? in ["weak", "unowned"].flatMap(codebase.places).map(\.declaration) where !holder.file.isTest {
      guard holder.hasModifier("weak") || holder.hasModifier("unowned"), let written = holder.property?.knownType,
        let type = codebase.resolve(written, in: holder.scope)
      else { continue }
      weakHolders[codebase.identity(of: codebase.program.types.unwrapped(type))] = holder.place
    }
  }

  private mutating func findSharedNeeds() {
    let shared = registrations.indices.filter { sharing(of: $0) != nil }
    var found: [Int: Int] = [:]
    possible.reversed.spread(from: shared) { need, asker in
      guard found[asker] == nil else { return false }
      found[asker] = found[need] ?? need
      return true
    }
    sharedNeeds = found
  }

  private func isBuiltOnce(_ registration: Registration) -> Bool {
    registration.obstacle == nil && (registration.lifetime == .shared || registration.isSharedWithinResolution)
  }
}

/// A set of small numbers. It only has room for the words that it uses.
private struct Bits {
  private var words: [Int: UInt64] = [:]

  var isEmpty: Bool { words.isEmpty }

  mutating func insert(_ number: Int) { words[number / 64, default: 0] |= 1 << UInt64(number % 64) }
  mutating func formUnion(_ other: Bits) { words.merge(other.words, uniquingKeysWith: |) }
  func intersects(_ other: Bits) -> Bool { other.words.contains { words[$0.key, default: 0] & $0.value != 0 } }
}
