/// Which bindings are on the main actor. Most say so themselves, and the rest follow their neighbours.
struct IsolationSpread {
  private let wiring: Wiring
  private var ofBindings: [Isolation]
  /// That of each container's `init`, by the container's index.
  private(set) var ofInit: [Isolation]

  init(_ wiring: Wiring, effects: EffectSpread) {
    self.wiring = wiring
    // A binding that isn't in use imposes nothing on its accessors.
    ofBindings = wiring.bindings.map { $0.isInUse ? $0.shared.value.isolation.initial : .nonisolated }
    ofInit = wiring.containers.all.map(\.isolation)
    moveToMainActorWhereNeeded()
    for binding in wiring.bindings where self[binding.id] == .nonisolated && !binding.isCollection {
      freeInputs(neededBy: binding)
    }
    settleInits(effects: effects)
    for collection in wiring.bindings where collection.isCollection {
      ofBindings[collection.id.index] = mainActorMember(of: collection) == nil ? .nonisolated : .mainActor
    }
  }

  subscript(binding: BindingID) -> Isolation { ofBindings[binding.index] }

  /// An accessor has one signature for every profile.
  func of(_ accessor: WiredAccessor) -> Isolation {
    accessor.variants.contains { self[$0.binding] == .mainActor } ? .mainActor : .nonisolated
  }

  /// The first member that holds a collection to the main actor.
  func mainActorMember(of collection: WiredBinding) -> WiredAccessor? {
    let members = collection.links.parameters.flatMap(\.matches).compactMap(\.accessor)
    return members.lazy.map { wiring[$0] }.first { of($0) == .mainActor }
  }

  /// A binding that could be on either side goes to the main actor if something that it needs is there.
  private mutating func moveToMainActorWhereNeeded() {
    let bindings = wiring.bindings
    guard bindings.contains(where: { [.mainActorIfNeeded, .likeWrapped].contains($0.shared.value.isolation) }) else {
      return
    }
    var isOnMainActor = bindings.map { self[$0.id] == .mainActor && !$0.isCollection }
    let sources = bindings.indices.filter { isOnMainActor[$0] }
    wiring.users(includingDeferred: true).spread(from: sources) { need, user in
      guard !isOnMainActor[user], follows(bindings[user], bindings[need]) else { return false }
      isOnMainActor[user] = true
      ofBindings[user] = .mainActor
      return true
    }
  }

  private func follows(_ user: WiredBinding, _ need: WiredBinding) -> Bool {
    switch user.shared.value.isolation {
    case .mainActorIfNeeded: return true
    case .likeWrapped:
      let wrapped = user.links.parameters.filter(\.isWrapped).flatMap(\.matches).compactMap(\.accessor)
      return wrapped.contains(where: need.links.accessors.contains)
    case .fixed, .containersDefault: return user.isCollection
    }
  }

  /// An input is a constant with no annotation to say `isolation:`, so it follows those that need it.
  private mutating func freeInputs(neededBy binding: WiredBinding) {
    var inputs: [BindingID] = []
    wiring.forEachDependency(of: binding) { parameter, _, target, _ in
      if parameter.isClosureMention { return }
      switch wiring[target].recipe {
      case .input, .inputProperty, .forwarded: inputs.append(target)
      default: break
      }
    }
    for input in inputs where self[input] == .mainActor {
      ofBindings[input.index] = .nonisolated
      freeInputs(neededBy: wiring[input])
    }
  }

  /// An `init` that can't `await` must be on the main actor to build something there.
  private mutating func settleInits(effects: EffectSpread) {
    for binding in wiring.bindings where binding.isEager && self[binding.id] == .mainActor {
      let container = binding.container.index
      if !effects.ofInit[container].contains(.async) { ofInit[container] = .mainActor }
    }
    for binding in wiring.bindings {
      if let child = binding.recipe.child { ofBindings[binding.id.index] = ofInit[child.index] }
    }
  }
}

extension Conformance {
  /// Where a factory's class is, given where its binding is. A protocol that says nothing is met on the main actor,
  /// unless threads may share it.
  func classIsolation(forBindingOn binding: Isolation) -> Requirement.Isolation {
    let isFree = isSendable || knownParents.contains(.sendableMetatype)
    return isolation == .none && !isFree && binding == .mainActor ? .mainActor : isolation
  }

  func isolation(of requirement: Requirement, forBindingOn binding: Isolation) -> Requirement.Isolation {
    guard isolation == .none, requirement.isolation == .none else { return requirement.isolation }
    return classIsolation(forBindingOn: binding)
  }
}
