/// Gathers what some protocols ask for, with all that they inherit.
struct ConformanceReader {
  typealias Obstacle = Conformance.Obstacle

  /// One declaration of one of the protocols.
  struct Source {
    var symbol: Symbol
    var scope: Scope
    var declaration: TypeDeclaration
    var members: ScannedFile
  }

  let program: Program
  var conformance = Conformance()
  private(set) var sources: [Source] = []
  /// What `Self` and each associated type stand for.
  var substitutions: [String: TypeID] = [:]
  /// The associated types that a parent's arguments or a `where` clause settle.
  var settled: [(name: String, type: TypeSyntax, scope: Scope)] = []

  /// `ownType` gives the conforming type, with the associated types that are left open as its arguments.
  static func read(_ protocols: [Symbol], in program: Program, ownType: ([TypeID]) -> TypeID) throws(Obstacle)
    -> Conformance
  {
    var reader = ConformanceReader(program: program)
    for symbol in protocols { try reader.add(symbol, inheritedBy: nil) }
    try reader.settleAssociatedTypes(ownType: ownType)
    reader.conformance.isolation =
      reader.conformance.knownParents.contains(.actor)
      ? .instance : protocols.map(reader.isolation(of:)).first { $0 != .none } ?? .none
    for source in reader.sources { try reader.addRequirements(of: source) }
    try reader.addKnownRequirements()
    return reader.conformance
  }

  func resolve(_ type: TypeSyntax, in scope: Scope, adding generics: [String] = []) throws(Obstacle) -> TypeID {
    let own = generics.map { ($0, program.types.parameter(spelling(ofGeneric: $0))) }
    guard let id = try? program.resolver.resolve(type, in: scope, substitutions: substitutions.merging(own) { $1 })
    else {
      throw Obstacle(reason: "one of its types can't be written outside it")
    }
    let isUnusual = program.types.contains(id) { form in
      switch form {
      case .verbatim: true
      case .nominal(let symbol, _, _):
        symbol.kind == .external
          ? KnownTypes.nonescapable.contains(symbol.name)
          : symbol.declarations.contains { program.sources[$0]?.inherited.contains(where: \.isSuppression) == true }
            && symbol.kind != .declared(.protocol)
      default: false
      }
    }
    if isUnusual {
      throw Obstacle(reason: "it uses '\(program.describe(id))', which can't be stored like other values")
    }
    return id
  }

  /// A method's generic parameter mustn't hide one of the conforming type's.
  func spelling(ofGeneric name: String) -> String { substitutions[name] == nil ? name : "Other" + name }

  /// The actor that a protocol is marked with, or inherits.
  func isolation(of symbol: Symbol) -> Requirement.Isolation {
    if symbol.isMarkedNonisolated { return .none }
    let family = [symbol] + program.names.ancestors(of: symbol)
    if family.contains(where: { $0.kind == .external && $0.name == "Actor" }) { return .instance }
    return family.lazy.compactMap { member in
      member.declarations.first.flatMap { globalActor(among: member.attributes, in: program.sources.outer($0)) }
    }.first ?? .none
  }

  func globalActor(among attributes: [String], in scope: Scope) -> Requirement.Isolation? {
    for name in attributes {
      let actor = program.globalActor(among: [name], in: scope)
      if actor == .main { return .mainActor }
      // Of an unscanned one, the name is all that can be seen.
      guard actor == .other || name.hasSuffix("Actor") else { continue }
      let path = TypeSyntax.named(name.split(separator: ".").map { .init(name: String($0)) })
      return (try? program.resolver.resolve(path, in: scope)).map(Requirement.Isolation.globalActor)
    }
    return nil
  }

  /// A flag of another module's isn't set where the generated code is compiled.
  func checkFlags(of condition: Condition, in scope: Scope) throws(Obstacle) {
    let module = program.sources.module(ofFile: scope.file)
    guard module.role != .main else { return }
    for case .flag(let flag) in condition.atoms where flag != "DEBUG" {
      throw Obstacle(reason: "it depends on '#if \(flag)', a flag of module '\(module.name ?? "")'")
    }
  }

  private mutating func add(_ symbol: Symbol, inheritedBy heir: Symbol?) throws(Obstacle) {
    if sources.contains(where: { $0.symbol == symbol }) { return }
    let name = symbol.qualifiedName
    guard symbol.kind == .declared(.protocol) else {
      if symbol.kind == .external, let known = Conformance.KnownParent(rawValue: symbol.name) {
        conformance.knownParents.insert(known)
        return
      }
      let cause = symbol.kind == .external ? "isn't in the scanned sources" : "isn't a protocol"
      throw Obstacle(reason: "\(heir == nil ? "it includes" : "it inherits") '\(name)', which \(cause)")
    }
    guard symbol.effectiveAccess >= program.sources.modules[symbol.module ?? 0].visibleAccess else {
      throw Obstacle(reason: "'\(name)' is \(symbol.effectiveAccess.keyword)")
    }
    let declarations = symbol.declarations.compactMap { scope in program.sources[scope].map { (scope, $0) } }
    // A type that is `Sendable` in every branch suits those that don't ask for it too.
    let parents = declarations.map {
      $0.1.inherited.filter { !["Sendable", "SendableMetatype"].contains($0.associatedName) }
    }
    if parents.contains(where: { $0 != parents[0] }) {
      throw Obstacle(reason: "'\(name)' inherits other protocols in each branch of an '#if'")
    }
    conformance.condition = conformance.condition && .anyOf(declarations.map(\.1.header.condition))
    for (scope, declaration) in declarations { try add(declaration, of: symbol, at: scope) }
  }

  private mutating func add(_ declaration: TypeDeclaration, of symbol: Symbol, at scope: Scope) throws(Obstacle) {
    let members = declaration.protocolBody?.requirements ?? ScannedFile(path: "")
    if let fault = members.diagnostics.first(where: { $0.id == .syntax || $0.id == .limit }) {
      throw Obstacle(reason: fault.message, location: fault.location)
    }
    if declaration.hasMacroMembers { throw Obstacle(reason: "a macro declares some requirements of '\(symbol.name)'") }
    let attributes = program.sources.enclosingAttributes(of: scope)
    if program.sources.isHiddenSPI(attributes, inFile: scope.file) {
      throw Obstacle(reason: "'\(symbol.name)' is '@_spi'")
    }
    try checkFlags(of: declaration.header.condition, in: scope)
    conformance.availability.narrow(to: Availability(attributes))
    if conformance.availability.isUnavailable { throw Obstacle(reason: "'\(symbol.name)' is unavailable") }
    conformance.files.insert(scope.file)
    sources.append(Source(symbol: symbol, scope: scope, declaration: declaration, members: members))

    let selfConstraints = declaration.generics.constraints.filter { $0.isOnSelf && !$0.isSameType }
    for parent in declaration.inherited + selfConstraints.map(\.other) where !parent.isSuppression {
      // `class` is the old spelling of `AnyObject`.
      if parent == .named([.init(name: "class")]) { continue }
      for inherited in program.names.nominals(in: parent, from: program.sources.outer(scope)) {
        try add(inherited, inheritedBy: symbol)
        guard case .named(let path) = parent, let arguments = path.last?.arguments else { continue }
        let names = inherited.kind == .external ? ["ID"] : program.primaryAssociatedTypes(of: inherited)
        settled += zip(names, arguments).map { ($0, $1, scope) }
      }
    }
  }
}

extension Program {
  func primaryAssociatedTypes(of symbol: Symbol) -> [String] {
    symbol.declarations.first.flatMap { sources[$0]?.generics.parameters } ?? []
  }
}

extension TypeSyntax {
  /// `~Copyable`
  var isSuppression: Bool { if case .verbatim(let text) = self { text.hasPrefix("~") } else { false } }

  /// `Item`, for `Item` or `Self.Item`.
  var associatedName: String? {
    guard case .named(let path) = self, path.count == (path[0].name == "Self" ? 2 : 1) else { return nil }
    return path.last?.name
  }
}

extension GenericClause.Constraint {
  var isOnSelf: Bool { subject == .named([.init(name: "Self")]) }
}
