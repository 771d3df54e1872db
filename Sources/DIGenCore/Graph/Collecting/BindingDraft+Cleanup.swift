extension BindingDraft {
  private typealias Method = (declaration: FunctionDeclaration, scope: Scope)

  /// Finds the method, for its effects. One of an unscanned type is taken to have none, and the compiler checks that.
  mutating func addCleanup(_ word: Word) {
    let symbols = graph.types.members(of: graph.types.unwrapped(binding.type)).compactMap(graph.types.symbol)
    let family = symbols + symbols.flatMap(graph.names.ancestors)
    let isOnActor = symbols.contains { $0.kind == .declared(.actor) } || family.contains { $0.name == "Actor" }
    var uncovered = Condition.always
    for symbol in family {
      let found = methods(among: graph.sources.outlines(named: word.text, of: symbol))
      // In an async context the compiler prefers an async overload, so that is the one to plan for.
      for method in found.filter({ $0.declaration.effects.contains(.async) }) + found {
        let condition = uncovered && method.declaration.header.condition
        guard graph.solver.isPossible(condition, and: binding.condition) else { continue }
        addCleanup(method, where: condition, isOnActor: isOnActor, word: word)
        uncovered = uncovered && !method.declaration.header.condition
      }
    }
    guard graph.solver.isPossible(uncovered, and: binding.condition) else { return }
    let isUnseen = { (symbol: Symbol) in
      symbol.kind == .alias
        || (symbol.kind == .external && (symbols.contains(symbol) || !KnownTypes.protocols.contains(symbol.name)))
    }
    if !uncovered.isAlways || family.contains(where: isUnseen) {
      return binding.cleanups.append(.init(method: word.text, condition: uncovered))
    }
    let known = methods(among: family.flatMap(graph.sources.outlines(of:))).compactMap {
      if case .function(let name) = $0.declaration.kind { name } else { nil }
    }
    let nearest = Spelling.nearest(to: word.text, among: known).first
    fail(
      .invalidOption, "'\(graph.describe(binding.type))' has no method '\(word.text)' that takes no arguments",
      at: word.location,
      fix: nearest.map { "did you mean '\($0)'?" } ?? "add 'func \(word.text)()', or name another method")
  }

  /// The instance methods that can be called with no arguments.
  private func methods(among outlines: [(outline: MemberOutline, scope: Scope)]) -> [Method] {
    outlines.compactMap { outline, scope in
      guard outline.kind == .function, !outline.isStatic, let function = outline.function,
        function.parameters.allSatisfy({ $0.defaultValue != nil || $0.specifiers.contains(.variadic) })
      else { return nil }
      return (function, scope)
    }
  }

  private mutating func addCleanup(_ method: Method, where condition: Condition, isOnActor: Bool, word: Word) {
    let (header, scope) = (method.declaration.header, method.scope)
    let subject = "'\(graph.describe(binding.type)).\(word.text)()'"
    let needed = graph.sources.module(ofFile: scope.file).visibleAccess
    if graph.sources.access(written: header.access, in: scope) < needed {
      return fail(
        .inaccessible, "the container can't call \(subject)", at: word.location,
        fix: "make it \(needed == .internal ? "internal" : "public")")
    }
    if header.modifiers.contains(.mutating) {
      return fail(
        .invalidOption, "\(subject) is 'mutating', and would only change the container's copy", at: word.location,
        fix: "make the type a class, or the method nonmutating")
    }
    let result = method.declaration.result.map { try? graph.resolver.resolve($0, in: scope) }
    var cleanup = Binding.Cleanup(
      method: word.text, condition: condition, effects: method.declaration.effects,
      returnsValue: result.map { $0.map(graph.types.canonicalForm) != .tuple([]) } ?? false, file: scope.file)
    if !graph.isMarkedNonisolated(header, in: scope) {
      let actor = graph.globalActor(ofMemberWith: header.attributes.map(\.name), in: scope)
      cleanup.isMainActor = actor == .main
      if actor == .other || (actor == nil && isOnActor) { cleanup.effects.insert(.async) }
    }
    // A deprecation can't spread to the container's `init`, so for an eager binding it is the compiler's to report.
    let availability = Availability(header.attributes + graph.sources.enclosingAttributes(of: scope))
    if !binding.isEager || availability.restrictions.isEmpty { binding.availability.narrow(to: availability) }
    binding.cleanups.append(cleanup)
  }
}
