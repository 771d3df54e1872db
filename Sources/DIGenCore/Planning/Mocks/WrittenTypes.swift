// The types that the code of a mock names.
extension Conformance {
  /// Every type that a conforming one has to write.
  var writtenTypes: [TypeID] {
    var found = aliases.map(\.type)
    for constraint in constraints + requirements.flatMap(\.constraints) {
      found += [constraint.subject, constraint.other]
    }
    for case .globalActor(let actor) in [isolation] + requirements.map(\.isolation) { found.append(actor) }
    return found + requirements.flatMap(\.writtenTypes)
  }
}

extension Requirement {
  var writtenTypes: [TypeID] { arguments.map(\.type) + [result, thrownType].compactMap { $0 } }
}

extension Mock {
  /// Those that decide how visible it can be.
  func exposedTypes(in types: TypeTable) -> [TypeID] {
    let written = (try? conformance.get().writtenTypes) ?? []
    return protocols.map(types.nominal) + (value.map { [$0.type] } ?? []) + written
  }
}

extension EmptyValue {
  var writtenTypes: [TypeID] {
    switch self {
    case .stream(let type?), .anyPublisher(let type), .instance(let type): [type]
    case .tuple(let values): values.flatMap(\.writtenTypes)
    default: []
    }
  }
}

extension Sample {
  var writtenTypes: [TypeID] {
    switch self {
    case .empty(let empty): empty.writtenTypes
    case .mock(_, let type): [type]
    default: parts.flatMap(\.writtenTypes)
    }
  }
}

extension SampleMaker {
  func writtenTypes(in types: TypeTable) -> [TypeID] {
    [types.nominal(target.symbol)] + target.constraints.map(\.other) + arguments.map(\.type)
      + arguments.flatMap(\.sample.writtenTypes)
  }
}
