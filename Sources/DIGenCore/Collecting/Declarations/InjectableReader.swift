/// Reads `@Injectable` on a type or an initializer, and finds the initializer to call.
struct InjectableReader {
  typealias Initializer = (declaration: FunctionDeclaration, scope: Scope)

  /// What speaks against calling an initializer, least first.
  private enum Obstacle: Comparable {
    case none, invisible, unavailable, isForCoder
  }

  let program: Program
  private(set) var annotatedInitializers: [Symbol: [Initializer]] = [:]

  init(program: Program) {
    self.program = program
    for file in program.sources.annotatedFiles {
      let functions = program.sources.files[file].functions
      for position in functions.indices
      where functions[position].header.annotations.contains(where: { $0.kind == .injectable }) {
        let function = functions[position]
        let scope = Scope(file: file, type: function.parent)
        guard case .initializer = function.kind, let symbol = program.sources.symbol(of: scope) else { continue }
        annotatedInitializers[symbol, default: []].append((function, scope))
      }
    }
  }

  /// One for each initializer that `#if` can choose; none if an annotated initializer speaks for the type.
  func blueprints(_ annotation: Annotation, onTypeAt scope: Scope, members: TypeMembers) -> [Blueprint] {
    guard let type = program.sources[scope], let symbol = program.sources.symbol(of: scope) else { return [] }
    var base = start(annotation, header: type.header, symbol: symbol, scope: scope)
    var uncovered = base.condition
    for chosen in annotatedInitializers[symbol] ?? [] where isSameModule(chosen.scope, scope) {
      uncovered = uncovered && !chosen.declaration.header.condition
    }
    base.condition = uncovered
    guard program.solver.isPossible(uncovered) else { return [] }

    let initializers = candidates(among: members.initializers, in: scope).filter {
      program.solver.isPossible($0.header.condition && uncovered)
    }
    if overlap(initializers, within: uncovered) {
      base.adoptSurroundings(program: program)
      base.refuse(.severalInitializers(initializers.map(\.header.location)))
      return [base]
    }
    // The usual type has one initializer, which is there wherever the type is.
    if initializers.count == 1, initializers[0].header.condition.isAlways {
      return [finish(base, with: initializers[0])]
    }
    var blueprints = initializers.map { finish(base, with: $0) }
    base.condition = uncovered && !.anyOf(initializers.map(\.header.condition))
    if program.solver.isPossible(base.condition) {
      let properties = members.properties.map { program.sources.files[scope.file].properties[$0] }
      let implicit = ImplicitInitializer(program: program, type: type, properties: properties)
      if let superclass = implicit.complete(&base) { base = inheriting(base, from: superclass) }
      blueprints.append(base)
    }
    return blueprints
  }

  /// One for each annotation of the type, if the options are there.
  func blueprints(_ annotation: Annotation, on initializer: FunctionDeclaration, of symbol: Symbol, in scope: Scope)
    -> [Blueprint]
  {
    var sources = [(annotation, scope)]
    let onType = symbol.declarations.filter { isSameModule($0, scope) }.flatMap { declaration in
      (program.sources[declaration]?.header.annotations ?? [])
        .filter { $0.kind == .injectable && (!$0.options.isEmpty || $0.isMalformed) }
        .filter { program.solver.isPossible($0.condition && annotation.condition) }.map { ($0, declaration) }
    }
    var conflict: Diagnostic?
    if annotation.options.isEmpty, !annotation.isMalformed, !onType.isEmpty {
      sources = onType
    } else if let (other, _) = onType.first {
      sources += onType
      conflict = .optionsInTwoPlaces(of: symbol.qualifiedName, at: annotation.location, other: other.location)
    }
    return sources.map { source, optionScope in
      var base = start(source, header: initializer.header, symbol: symbol, scope: scope)
      base.optionScope = optionScope
      base.condition = base.condition && annotation.condition
      if let conflict { base.faults.append(conflict) }
      return finish(base, with: initializer)
    }
  }

  private func isSameModule(_ left: Scope, _ right: Scope) -> Bool {
    program.sources.moduleOfFile[left.file] == program.sources.moduleOfFile[right.file]
  }

  /// Each initializer, limited to where there is none that is more likely to be meant.
  func candidates(among initializers: [FunctionDeclaration], in scope: Scope) -> [FunctionDeclaration] {
    guard initializers.count > 1 else { return initializers }
    let visible = program.sources.module(ofFile: scope.file).visibleAccess
    let obstacles = initializers.map { initializer -> Obstacle in
      if initializer.parameters.map(\.label) == ["coder"] { return .isForCoder }
      if Availability(initializer.header.attributes).isUnavailable { return .unavailable }
      if program.sources.isHiddenSPI(initializer.header.attributes, inFile: scope.file) { return .invisible }
      return program.sources.access(written: initializer.header.access, in: scope) < visible ? .invisible : .none
    }
    return zip(initializers, obstacles).map { initializer, obstacle in
      var initializer = initializer
      let better = zip(initializers, obstacles).filter { $0.1 < obstacle }.map(\.0.header.condition)
      initializer.header.condition = initializer.header.condition && !.anyOf(better)
      return initializer
    }
  }

  private func overlap(_ initializers: [FunctionDeclaration], within condition: Condition) -> Bool {
    var earlier = Condition.never
    for initializer in initializers {
      if program.solver.isPossible(condition && earlier && initializer.header.condition) { return true }
      earlier = earlier || initializer.header.condition
    }
    return false
  }

  private func start(_ annotation: Annotation, header: DeclarationHeader, symbol: Symbol, scope: Scope) -> Blueprint {
    var blueprint = Blueprint(annotation, header: header, title: symbol.qualifiedName, scope: scope)
    blueprint.recipe = .initializer
    blueprint.type = program.types.nominal(symbol)
    blueprint.typeName = BindingNaming.derived(fromPath: symbol.path)
    if symbol.kind == .declared(.protocol) {
      blueprint.refuse(.protocolInitializer)
    } else if symbol.declarations.contains(where: isNoncopyable) {
      blueprint.refuse(.noncopyable)
    } else if program.isGeneric(scope) {
      guard let context = program.genericContext(of: scope) else {
        blueprint.refuse(.unknownGenericArguments)
        return blueprint
      }
      blueprint.type = context.type
      blueprint.substitutions = context.substitutions
      blueprint.genericParameters = context.openParameters
    }
    return blueprint
  }

  private func isNoncopyable(_ scope: Scope) -> Bool {
    guard let type = scope.type else { return false }
    return program.sources.files[scope.file].types[type].inherited.contains(.verbatim("~Copyable"))
  }

  func finish(_ base: consuming Blueprint, with initializer: FunctionDeclaration) -> Blueprint {
    var blueprint = base
    let title = blueprint.title
    blueprint.condition = blueprint.condition && initializer.header.condition
    blueprint.adopt(initializer.header, subject: "the initializer of '\(title)'", program: program)
    blueprint.adoptSignature(of: initializer)
    if program.sources.symbol(of: blueprint.scope)?.kind == .declared(.actor), blueprint.globalActor != .main {
      blueprint.callee.executor = .otherActor
    }
    if initializer.kind == .initializer(isFailable: true) {
      blueprint.refuse(.failableInitializer(initializer.header.location))
    }
    return blueprint
  }
}

/// The recorded members of one type declaration.
struct TypeMembers {
  var initializers: [FunctionDeclaration] = []
  /// Indices into the file's `properties`, which only a type with no initializer needs.
  var properties: [Int] = []

  /// For each of the file's `types`.
  static func all(in file: ScannedFile) -> [TypeMembers] {
    var members = Array(repeating: TypeMembers(), count: file.types.count)
    for function in file.functions {
      if case .initializer = function.kind, let parent = function.parent {
        members[parent].initializers.append(function)
      }
    }
    for position in file.properties.indices {
      if let parent = file.properties[position].parent { members[parent].properties.append(position) }
    }
    return members
  }
}
