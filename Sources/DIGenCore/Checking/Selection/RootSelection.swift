/// Keeps of other modules' bindings only those that the container's roots, or its own module's bindings, reach.
///
/// Everything was linked before, so what is kept is wired as it would be without `roots:`. A collection is never kept
/// in part. If nothing needs it but one of its members is kept, it is either whole or unavailable.
struct RootSelection {
  /// Why a binding can't be built.
  private struct Hindrance {
    var culprit: WiredBinding
    var diagnostic: Diagnostic
  }

  private let wiring: Wiring
  private let definitions: Definitions
  private let roots: BindingList
  private let companions: Digraph
  /// The collections of each type, one for each container that has members of its own.
  private let collections: [TypeID: [WiredBinding]]
  /// The indices of the bindings that the roots and the module's own bindings reach.
  private let needed: Set<Int>
  /// Those of them that are asked for, and don't only stand behind another accessor of something that is.
  private let asked: Set<Int>

  static func select(from wiring: Wiring, of definitions: Definitions) -> Wiring {
    let selection = RootSelection(wiring, of: definitions)
    let widest = selection.withWholeCollections(avoiding: [:])
    if widest.kept.count == selection.needed.count { return selection.part(keeping: widest.kept, unavailable: [:]) }
    let hindrances = selection.hindrances(among: widest.kept)
    let possible = selection.withWholeCollections(avoiding: hindrances)
    return selection.part(keeping: possible.kept, unavailable: possible.unavailable)
  }

  private init(_ wiring: Wiring, of definitions: Definitions) {
    self.wiring = wiring
    self.definitions = definitions
    let roots = BindingList(definitions.roots, program: wiring.program)
    self.roots = roots
    let companions = Companions.digraph(of: wiring)
    self.companions = companions
    collections = Dictionary(grouping: wiring.bindings.filter(\.isCollection)) { wiring.types.canonical($0.type) }
    let starts = wiring.bindings.filter { Self.isStart($0.definition, roots: roots, program: wiring.program) }
    needed = companions.reachable(from: starts.map(\.id.index))
    let offered = starts.flatMap { [$0.id.index] + companions.successors[$0.id.index] }
    asked = wiring.needs(includingDeferred: true).reachable(from: offered)
  }

  private static func isStart(_ binding: Definition, roots: BindingList, program: Program) -> Bool {
    switch (binding.recipe, binding.origin) {
    case (.collection, _): false
    case (.input, _), (.childFactory, _), (.inputProperty, .declared): true
    case (_, .declared), (_, .alias):
      program.isInMainModule(file: binding.askedAt?.file ?? binding.file) || roots.contains(binding)
    default: roots.contains(binding)
    }
  }

  /// The needed bindings, and each collection that has a kept member, with all that it takes to build that.
  private func withWholeCollections(avoiding hindrances: [Int: Hindrance]) -> (
    kept: Set<Int>, unavailable: [Int: Hindrance]
  ) {
    var kept = needed
    var unavailable: [Int: Hindrance] = [:]
    var seenTypes: Set<TypeID> = []
    var pending = needed.sorted()
    while let index = pending.popLast() {
      var additions = companions.successors[index]
      for membership in wiring.bindings[index].shared.value.memberships {
        let type = wiring.types.canonical(membership.collection)
        guard seenTypes.insert(type).inserted else { continue }
        for collection in collections[type, default: []].map(\.id.index) {
          if let hindrance = hindrances[collection] {
            unavailable[collection] = hindrance
          } else {
            additions.append(collection)
          }
        }
      }
      pending += additions.filter { kept.insert($0).inserted }
    }
    return (kept, unavailable)
  }

  /// The bindings that nothing needs and that have a fault, or need one that has.
  private func hindrances(among kept: Set<Int>) -> [Int: Hindrance] {
    let indices = kept.sorted()
    let trial = part(keeping: kept, unavailable: [:])
    var found: [Int: Hindrance] = [:]
    func note(_ diagnostic: Diagnostic?, of id: BindingID) {
      let index = indices[id.index]
      guard let diagnostic, diagnostic.isError, !needed.contains(index), found[index] == nil else { return }
      found[index] = Hindrance(culprit: wiring.bindings[index], diagnostic: diagnostic)
    }
    for binding in trial.bindings where !needed.contains(indices[binding.id.index]) {
      let interest = Interest(of: [binding], in: trial)
      for omission in trial.omissions where interest.isAffected(by: omission) {
        note(omission.diagnostics.first(where: \.isError), of: binding.id)
      }
      for match in binding.links.parameters.flatMap(\.matches) { note(match.fault, of: binding.id) }
    }
    for fault in Checker.check(trial).faults {
      for id in fault.bindings { note(fault.diagnostic, of: id) }
    }
    companions.reversed.spread(from: found.keys.sorted()) { need, user in
      guard found[user] == nil else { return false }
      found[user] = found[need]
      return true
    }
    return found
  }

  private func part(keeping kept: Set<Int>, unavailable: [Int: Hindrance]) -> Wiring {
    var whole = wiring
    // What is only there to fill a collection, or another accessor, waits until that is asked for.
    for index in kept.subtracting(asked) where wiring.bindings[index].isEager {
      var definition = wiring.bindings[index].definition
      definition.isEager = false
      whole.bindings[index].shared = SharedDefinition(definition)
    }
    for (index, hindrance) in unavailable { makeUnavailable(wiring.bindings[index], for: hindrance, in: &whole) }
    var part = whole.keeping(kept.union(unavailable.keys))
    let unusable = Set(part.bindings.filter { !$0.isInUse }.map(\.id))
    part.faults.removeAll { !unusable.isDisjoint(with: $0.bindings) }

    let interest = Interest(of: part.bindings.filter(\.isInUse), in: part)
    part.omissions.removeAll { omission in
      definitions.countsOnlyIfReached(omission) && !roots.contains(omission) && !interest.isAffected(by: omission)
    }
    part.invisibles.removeAll { !interest.isAffected(by: $0) && !$0.isMissedByView(in: wiring.program) }
    return part
  }

  private func makeUnavailable(_ collection: WiredBinding, for hindrance: Hindrance, in wiring: inout Wiring) {
    let reason = Unavailability.reason(
      forCollection: collection, culprit: hindrance.culprit, fault: hindrance.diagnostic)
    var unused = collection.unused(as: .outOfReach(reason: reason))
    unused.links.unmet = []
    wiring[collection.id] = unused
    for id in collection.links.accessors {
      wiring[id].outOfReach = Unavailability(condition: collection.condition, reason: reason)
      wiring[id].condition = .never
      wiring[id].presence = .never
      wiring[id].variants[0].condition = .never
    }
  }
}

extension InvisibleBinding {
  fileprivate func isMissedByView(in program: Program) -> Bool {
    guard case .environment = stake else { return false }
    return program.viewReads.contains { read in types.contains { read.key == .type($0) } }
  }
}
