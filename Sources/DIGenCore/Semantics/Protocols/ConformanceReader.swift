/// Gathers what some protocols ask for, with all that they inherit.
struct ConformanceReader {
  typealias Obstacle = Conformance.Obstacle

  /// A type that an associated type is fixed to, with the place where it is written.
  struct Settlement {
    var name: String
    var type: TypeSyntax
    var scope: Scope
  }

  /// The kind of type that is to conform.
  enum Conformer {
    /// It keeps its arguments and results, and so must be able to copy them.
    case mock
    /// It only hands its arguments on.
    case factory
  }

  let program: Program
  let conformer: Conformer
  let family: ProtocolFamily
  var conformance: Conformance
  var requirements: RequirementList
  /// What `Self` and each associated type stand for.
  var substitutions: [String: TypeID] = [:]

  /// `ownType` gives the conforming type, with the associated types that are left open as its arguments.
  static func read(
    _ protocols: [Symbol], for conformer: Conformer = .mock, in program: Program, ownType: ([TypeID]) -> TypeID
  ) throws(Obstacle) -> Conformance {
    let family = try ProtocolFamily(protocols, in: program)
    var reader = ConformanceReader(
      program: program, conformer: conformer, family: family, conformance: family.conformance,
      requirements: RequirementList(program: program)
    )
    for source in family.sources where conformer == .mock {
      try program.checkMacros(of: Availability(program.sources.enclosingAttributes(of: source.scope)), in: source.scope)
    }
    try reader.settleAssociatedTypes(ownType: ownType)
    reader.conformance.isolation = reader.isolation(ofConformerTo: protocols)
    for source in family.sources { try reader.addRequirements(of: source) }
    try reader.addKnownRequirements()
    reader.conformance.requirements = reader.requirements.requirements
    return reader.conformance
  }

  /// `generics` are a requirement's own generic parameters.
  func resolve(_ type: TypeSyntax, in scope: Scope, adding generics: [String] = []) throws(Obstacle) -> TypeID {
    var inSight = substitutions
    for name in generics { inSight[name] = program.types.parameter(spelling(ofGeneric: name)) }
    guard let id = try? program.resolver.resolve(type, in: scope, substitutions: inSight) else {
      throw .unwritableType
    }
    if conformer == .mock, program.isUnstorable(id) {
      throw .unstorable(type: program.describe(id))
    }
    return id
  }

  /// A method's generic parameter mustn't hide one of the conforming type's.
  func spelling(ofGeneric name: String) -> String { substitutions[name] == nil ? name : "Other" + name }

  /// The actor that a protocol is marked with, or inherits.
  func isolation(of symbol: Symbol) -> Requirement.Isolation {
    if symbol.isMarkedNonisolated { return .none }
    let lineage = [symbol] + program.names.ancestors(of: symbol)
    if lineage.contains(where: { $0.kind == .external && $0.name == "Actor" }) { return .instance }
    for member in lineage where !member.attributes.isEmpty {
      guard let declaration = member.declarations.first else { continue }
      if let actor = globalActor(among: member.attributes, in: program.sources.outer(declaration)) { return actor }
    }
    return .none
  }

  func globalActor(among attributes: [String], in scope: Scope) -> Requirement.Isolation? {
    for name in attributes {
      let actor = program.globalActor(among: [name], in: scope)
      if actor == .main { return .mainActor }
      // Of an unscanned actor, the name is all that can be seen.
      guard actor == .other || name.hasSuffix("Actor") else { continue }
      let path = TypeSyntax.named(name.split(separator: ".").map { .init(name: String($0)) })
      return (try? program.resolver.resolve(path, in: scope)).map(Requirement.Isolation.globalActor)
    }
    return nil
  }

  private func isolation(ofConformerTo protocols: [Symbol]) -> Requirement.Isolation {
    if conformance.knownParents.contains(.actor) { return .instance }
    return protocols.map(isolation(of:)).first { $0 != .none } ?? .none
  }
}
