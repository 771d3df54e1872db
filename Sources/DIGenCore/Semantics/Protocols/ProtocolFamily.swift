/// Some protocols and all that they inherit, with their bodies parsed.
struct ProtocolFamily {
  typealias Obstacle = Conformance.Obstacle

  /// One declaration of one of the protocols.
  struct Source {
    var symbol: Symbol
    var scope: Scope
    var declaration: TypeDeclaration
    var members: ScannedFile
  }

  /// What is left to do in the walk, which has a stack of its own since a chain of parents can be long.
  private enum Step {
    case visit(Symbol, isInherited: Bool)
    case read(Symbol, Scope)
    case settle([ConformanceReader.Settlement])
  }

  private let program: Program
  /// Each protocol before its parents.
  private(set) var sources: [Source] = []
  /// The associated types that a parent's generic arguments fix, as `Maker<Int>` does.
  private(set) var settlements: [ConformanceReader.Settlement] = []
  /// What the declarations' headers say: the known parents, the condition, the availability and the files.
  private(set) var conformance = Conformance()
  private var visited: Set<Symbol> = []

  init(_ protocols: [Symbol], in program: Program) throws(Obstacle) {
    self.program = program
    if let fault = program.sources.inheritanceFault { throw .scanning(fault) }
    var steps = protocols.reversed().map { Step.visit($0, isInherited: false) }
    while let step = steps.popLast() {
      switch step {
      case .visit(let symbol, let isInherited): steps += try visit(symbol, isInherited: isInherited).reversed()
      case .read(let symbol, let scope): steps += try read(symbol, at: scope).reversed()
      case .settle(let found): settlements += found
      }
    }
  }

  private mutating func visit(_ symbol: Symbol, isInherited: Bool) throws(Obstacle) -> [Step] {
    guard visited.insert(symbol).inserted else { return [] }
    if symbol.kind == .external, let known = Conformance.KnownParent(rawValue: symbol.name) {
      conformance.knownParents.insert(known)
      return []
    }
    guard symbol.kind == .declared(.protocol) else { throw .notAScannedProtocol(symbol, isInherited: isInherited) }
    let home = program.sources.modules[symbol.module ?? 0]
    guard symbol.effectiveAccess >= home.visibleAccess else { throw .invisible(symbol) }

    let declarations = symbol.declarations.compactMap { program.sources[$0] }
    // A type that is `Sendable` in every branch also suits the branches that don't ask for it.
    let parents = declarations.map { declaration in
      declaration.inherited.filter { !["Sendable", "SendableMetatype"].contains($0.associatedName) }
    }
    guard parents.allSatisfy({ $0 == parents[0] }) else { throw .branchingParents(of: symbol) }
    conformance.condition = conformance.condition && .anyOf(declarations.map(\.header.condition))
    return symbol.declarations.map { .read(symbol, $0) }
  }

  private mutating func read(_ symbol: Symbol, at scope: Scope) throws(Obstacle) -> [Step] {
    guard let declaration = program.sources[scope] else { return [] }
    let members = declaration.protocolBody?.requirements ?? ScannedFile(path: "")
    if let fault = members.diagnostics.first(where: { $0.id == .syntax || $0.id == .limit }) { throw .scanning(fault) }
    if declaration.hasMacroMembers { throw .macroMembers(in: symbol) }
    let attributes = program.sources.enclosingAttributes(of: scope)
    if program.sources.isHiddenSPI(attributes, inFile: scope.file) { throw .hiddenSPI(symbol) }
    try program.checkFlags(of: declaration.header.condition, in: scope)
    conformance.availability.narrow(to: Availability(attributes))
    if conformance.availability.isUnavailable { throw .unavailable(symbol) }

    conformance.files.insert(scope.file)
    sources.append(Source(symbol: symbol, scope: scope, declaration: declaration, members: members))
    return steps(toParentsOf: declaration, at: scope)
  }

  private func steps(toParentsOf declaration: TypeDeclaration, at scope: Scope) -> [Step] {
    let selfConstraints = declaration.generics.constraints.filter { $0.isOnSelf && !$0.isSameType }
    var steps: [Step] = []
    // `class` is the old spelling of `AnyObject`.
    for parent in declaration.inherited + selfConstraints.map(\.other) where parent != .name("class") {
      let members = if case .composition(let members) = parent { members } else { [parent] }
      for member in members {
        for inherited in program.names.nominals(in: member, from: program.sources.outer(scope)) {
          steps.append(.visit(inherited, isInherited: true))
          guard case .named(let path) = member, let arguments = path.last?.arguments else { continue }
          let names = inherited.kind == .external ? ["ID"] : program.primaryAssociatedTypes(of: inherited)
          steps.append(.settle(zip(names, arguments).map { .init(name: $0, type: $1, scope: scope) }))
        }
      }
    }
    return steps
  }
}

extension Program {
  func primaryAssociatedTypes(of symbol: Symbol) -> [String] {
    symbol.declarations.first.flatMap { sources[$0]?.generics.parameters } ?? []
  }

  /// Refuses another module's availability macro, which isn't defined where the generated code is compiled.
  func checkMacros(of availability: Availability, in scope: Scope) throws(Conformance.Obstacle) {
    let module = sources.module(ofFile: scope.file)
    guard module.role != .main, let macro = availability.macro else { return }
    throw .foreignMacro(macro, module: module.name ?? "")
  }

  /// Refuses a flag of another module's, which isn't set where the generated code is compiled.
  func checkFlags(of condition: Condition, in scope: Scope) throws(Conformance.Obstacle) {
    let module = sources.module(ofFile: scope.file)
    guard module.role != .main else { return }
    for case .flag(let flag) in condition.atoms where flag != "DEBUG" {
      throw .foreignFlag(flag, module: module.name ?? "")
    }
  }
}

extension TypeSyntax {
  /// `~Copyable`
  var isSuppression: Bool { if case .verbatim(let text) = self { text.hasPrefix("~") } else { false } }

  var isImplicitlyUnwrapped: Bool { if case .implicitlyUnwrapped = self { true } else { false } }

  /// `Item`, for `Item` or `Self.Item`.
  var associatedName: String? {
    guard case .named(let path) = self, path.count == (path[0].name == "Self" ? 2 : 1) else { return nil }
    return path.last?.name
  }
}

extension GenericClause.Constraint {
  var isOnSelf: Bool { subject == .name("Self") }
}
