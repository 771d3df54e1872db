// A factory's requirements. Each asks the container when it is called, as a generated closure does.
extension ParameterMatcher {
  var requirement: Requirement? { binding.requirement(for: parameter) }

  mutating func matchRequirement(_ requirement: Requirement) {
    graph.hasClosures = true
    let isCallable = { [graph] (accessor: Accessor) in graph.arguments(from: requirement, for: accessor) != nil }
    let source = { (id: AccessorID) in Match.Source.closure(id) }
    if case .binding(let name)? = parameter.choice?.value {
      let named = index.accessors(named: name, from: binding.container).filter(isCallable)
      return choose(among: named.map { ($0, $0.presence) }, by: .using, source: source)
    }
    let all = index.accessors(for: parameter.type, from: binding.container)
    let candidates = all.filter(isCallable)
    let named = candidates.filter { [$0.name.text, $0.name.alternative, $0.memberName].contains(requirement.name) }
    choose(
      among: named.map { ($0, decisiveness(of: $0, askedAs: requirement.name, among: candidates)) }, by: .name,
      source: source)
    guard !graph.types.isPlainValue(parameter.type) else { return }
    choose(among: candidates.map { ($0, $0.presence) }, by: .onlyBinding, source: source)
    if !isDone, all.count == candidates.count { matchSubtype(of: parameter.type, where: isCallable, source: source) }
  }
}

extension Binding {
  func requirement(for parameter: Parameter) -> Requirement? {
    guard case .requirement(let position) = parameter.role, case .factory(let conformance) = recipe else { return nil }
    return conformance.requirements[position]
  }

  /// Where a factory's class is. A protocol that says nothing is met on the main actor, unless threads may share it.
  var factoryIsolation: Requirement.Isolation {
    guard case .factory(let conformance) = recipe else { return .none }
    let isFree = conformance.isSendable || conformance.knownParents.contains(.sendableMetatype)
    return conformance.isolation == .none && !isFree && traits.isolation == .mainActor
      ? .mainActor : conformance.isolation
  }

  func isolation(of requirement: Requirement) -> Requirement.Isolation {
    guard case .factory(let conformance) = recipe, conformance.isolation == .none, requirement.isolation == .none else {
      return requirement.isolation
    }
    return factoryIsolation
  }
}

extension DependencyGraph {
  /// For each of the accessor's runtime parameters, the position of the method's parameter of that name, or nil for its
  /// default value. Nil unless all of the method's parameters are passed on.
  func arguments(from requirement: Requirement, for accessor: Accessor) -> [Int?]? {
    let target = primary(of: accessor)
    // If a fault hides them, it is given the benefit of the doubt.
    guard let needed = target.links.runtimeParameters else { return [] }
    var free = Array(requirement.arguments.indices)
    var positions: [Int?] = []
    for runtime in needed {
      let fitting = free.filter {
        types.accepted(by: runtime.type).contains(types.canonical(requirement.arguments[$0].type))
      }
      // A child's input has no name that users know.
      let isNameless = target.exposesContainer || runtime.title == "_"
      let position =
        fitting.first { requirement.arguments[$0].name == runtime.title }
        ?? fitting.first { index in
          let names = [requirement.arguments[index].label, requirement.arguments[index].name]
          return isNameless || names.contains(runtime.title) || runtime.label != nil && names.contains(runtime.label)
        }
      guard position != nil || runtime.defaultValue != nil else { return nil }
      free.removeAll { $0 == position }
      positions.append(position)
    }
    return free.isEmpty ? positions : nil
  }
}
