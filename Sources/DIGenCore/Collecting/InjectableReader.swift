/// Reads `@Injectable` on a type or an initializer, and finds the initializer to call.
struct InjectableReader {
  typealias Initializer = (declaration: FunctionDeclaration, scope: Scope)

  /// What speaks against calling an initializer, least first.
  private enum Obstacle: Comparable {
    case none, invisible, unavailable, isForCoder
  }

  let graph: DependencyGraph
  private(set) var annotatedInitializers: [Symbol: [Initializer]] = [:]

  init(graph: DependencyGraph) {
    self.graph = graph
    for file in graph.sources.annotatedFiles {
      for function in graph.sources.files[file].functions
      where function.header.annotations.contains(where: { $0.kind == .injectable }) {
        let scope = Scope(file: file, type: function.parent)
        guard case .initializer = function.kind, let symbol = graph.sources.symbol(of: scope) else { continue }
        annotatedInitializers[symbol, default: []].append((function, scope))
      }
    }
  }

  /// One for each initializer that `#if` can choose; none if an annotated initializer speaks for the type.
  func blueprints(_ annotation: Annotation, onTypeAt scope: Scope, members: TypeMembers) -> [Blueprint] {
    guard let type = graph.sources[scope], let symbol = graph.sources.symbol(of: scope) else { return [] }
    var base = start(annotation, header: type.header, symbol: symbol, scope: scope)
    var uncovered = base.condition
    for chosen in annotatedInitializers[symbol] ?? [] where isSameModule(chosen.scope, scope) {
      uncovered = uncovered && !chosen.declaration.header.condition
    }
    base.condition = uncovered
    guard graph.solver.isPossible(uncovered) else { return [] }

    let initializers = candidates(among: members.initializers, in: scope).filter {
      graph.solver.isPossible($0.header.condition && uncovered)
    }
    if overlap(initializers, within: uncovered) {
      base.adopt(
        DeclarationHeader(location: type.header.location, firstLine: 0, access: .public), subject: "", graph: graph)
      base.refuse(
        "'\(base.title)' has \(initializers.count) initializers, and DIGen can't tell which to call",
        notes: initializers.map { .init("one is here", at: $0.header.location) },
        fix: "move '// @Injectable' to the 'init' that the container should call")
      return [base]
    }
    var blueprints = initializers.map { finish(base, with: $0) }
    base.condition = uncovered && !.anyOf(initializers.map(\.header.condition))
    if graph.solver.isPossible(base.condition) {
      let properties = members.properties.map { graph.sources.files[scope.file].properties[$0] }
      let implicit = ImplicitInitializer(graph: graph, type: type, properties: properties)
      if let superclass = implicit.complete(&base) { base = inheriting(base, from: superclass) }
      blueprints.append(base)
    }
    return blueprints
  }

  /// One for each annotation of the type, if the options are there.
  func blueprints(_ annotation: Annotation, on initializer: FunctionDeclaration, in scope: Scope) -> [Blueprint] {
    guard let symbol = graph.sources.symbol(of: scope) else {
      graph.report(
        .unsupportedDeclaration, "DIGen can't tell which type this initializer makes", at: annotation.location,
        fix: "extend the type by its name, or write a '// @Provides' function that calls the initializer")
      return []
    }
    var sources = [(annotation, scope)]
    let onType = symbol.declarations.filter { isSameModule($0, scope) }.flatMap { declaration in
      (graph.sources[declaration]?.header.annotations ?? [])
        .filter { $0.kind == .injectable && (!$0.options.isEmpty || $0.isMalformed) }
        .filter { graph.solver.isPossible($0.condition && annotation.condition) }.map { ($0, declaration) }
    }
    var conflict: Diagnostic?
    if annotation.options.isEmpty, !annotation.isMalformed, !onType.isEmpty {
      sources = onType
    } else if let (other, _) = onType.first {
      sources += onType
      conflict = Diagnostic(
        .invalidOption, "'\(symbol.qualifiedName)' has options both on the type and on this initializer",
        at: annotation.location, notes: [.init("the type's are here", at: other.location)],
        fix: "put them all in one place")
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
    graph.sources.moduleOfFile[left.file] == graph.sources.moduleOfFile[right.file]
  }

  /// Each initializer, limited to where there is none that is more likely to be meant.
  func candidates(among initializers: [FunctionDeclaration], in scope: Scope) -> [FunctionDeclaration] {
    guard initializers.count > 1 else { return initializers }
    let visible = graph.sources.module(ofFile: scope.file).visibleAccess
    let obstacles = initializers.map { initializer -> Obstacle in
      if initializer.parameters.map(\.label) == ["coder"] { return .isForCoder }
      if Availability(initializer.header.attributes).isUnavailable { return .unavailable }
      if graph.sources.isHiddenSPI(initializer.header.attributes, inFile: scope.file) { return .invisible }
      return graph.sources.access(written: initializer.header.access, in: scope) < visible ? .invisible : .none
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
      if graph.solver.isPossible(condition && earlier && initializer.header.condition) { return true }
      earlier = earlier || initializer.header.condition
    }
    return false
  }

  private func start(_ annotation: Annotation, header: DeclarationHeader, symbol: Symbol, scope: Scope) -> Blueprint {
    var blueprint = Blueprint(annotation, header: header, title: symbol.qualifiedName, scope: scope)
    blueprint.recipe = .initializer
    blueprint.type = graph.types.nominal(symbol)
    blueprint.typeName = BindingNaming.derived(fromPath: symbol.path)
    if symbol.kind == .declared(.protocol) {
      blueprint.refuse(
        "'\(blueprint.title)' is a protocol, so its initializer doesn't say which type to make",
        fix: "annotate a conforming type with '// @Injectable(as: \(blueprint.title))'")
    } else if symbol.declarations.contains(where: {
      graph.sources[$0]?.inherited.contains(.verbatim("~Copyable")) == true
    }) {
      blueprint.refuse(
        "'\(blueprint.title)' is noncopyable, so the container can't both keep it and hand it out",
        fix: "hold it in a class, and annotate that")
    } else if graph.program.isGeneric(scope) {
      guard let context = graph.program.genericContext(of: scope) else {
        blueprint.refuse(
          "'\(blueprint.title)' is generic, and DIGen can't tell its arguments",
          fix: "remove this annotation, and write a '// @Provides' function that returns it with concrete arguments")
        return blueprint
      }
      (blueprint.type, blueprint.substitutions) = (context.type, context.substitutions)
      blueprint.genericParameters = context.openParameters
    }
    return blueprint
  }

  func finish(_ base: Blueprint, with initializer: FunctionDeclaration) -> Blueprint {
    var blueprint = base
    blueprint.condition = base.condition && initializer.header.condition
    blueprint.adopt(initializer.header, subject: "the initializer of '\(base.title)'", graph: graph)
    blueprint.adoptSignature(of: initializer)
    if graph.sources.symbol(of: base.scope)?.kind == .declared(.actor) {
      blueprint.callee.isOnOtherActor = blueprint.globalActor != .main
    }
    if initializer.kind == .initializer(isFailable: true) {
      blueprint.refuse(
        "the initializer of '\(base.title)' is failable, so the container could be left without an instance",
        notes: [.init("it is here", at: initializer.header.location)],
        fix: "make it 'throws' instead, or write a '// @Provides' function that handles 'nil'")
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
