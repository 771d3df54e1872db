// The methods that `cleanup:` and `start:` name.
extension BindingDraft {
  private typealias Method = (declaration: FunctionDeclaration, scope: Scope)

  /// Finds the method, for its effects. One of an unscanned type is taken to have none, and the compiler checks that.
  mutating func hooks(named word: Word, mayTakeError: Bool) -> [Binding.Hook] {
    let symbols = graph.types.members(of: graph.types.unwrapped(binding.type)).compactMap(graph.types.symbol)
    let family = symbols + symbols.flatMap(graph.names.ancestors)
    let isOnActor = symbols.contains { $0.kind == .declared(.actor) } || family.contains { $0.name == "Actor" }
    let declared = family.map { methods(among: graph.sources.outlines(named: word.text, of: $0)) }
    var (hooks, uncovered) = ([Binding.Hook](), Condition.always)
    let takesError = { [self] (method: Method) in mayTakeError && errorParameter(of: method) != nil }
    let preferences: [(Method) -> Bool] = [
      \.declaration.parameters.isEmpty, takesError, \.declaration.needsNoArguments,
    ]
    for found in preferences.flatMap({ isWanted in declared.map { $0.filter(isWanted) } }) {
      // In an async context the compiler prefers an async overload, so that is the one to plan for.
      for method in found.filter({ $0.declaration.effects.contains(.async) }) + found {
        let condition = uncovered && method.declaration.header.condition
        guard graph.solver.isPossible(condition, and: binding.condition) else { continue }
        var hook = hook(for: method, where: condition, isOnActor: isOnActor, word: word)
        if mayTakeError { hook?.errorParameter = errorParameter(of: method) }
        hooks += hook.map { [$0] } ?? []
        uncovered = uncovered && !method.declaration.header.condition
      }
    }
    guard graph.solver.isPossible(uncovered, and: binding.condition) else { return hooks }
    let isUnseen = { (symbol: Symbol) in
      symbol.kind == .alias
        || (symbol.kind == .external && (symbols.contains(symbol) || !KnownTypes.protocols.contains(symbol.name)))
    }
    if !uncovered.isAlways || family.contains(where: isUnseen) {
      return hooks + [.init(method: word.text, condition: uncovered)]
    }
    let known = methods(among: family.flatMap(graph.sources.outlines(of:))).filter(\.declaration.needsNoArguments)
      .compactMap {
        if case .function(let name) = $0.declaration.kind { name } else { nil }
      }
    let nearest = Spelling.nearest(to: word.text, among: known).first
    fail(
      .invalidOption, "'\(graph.describe(binding.type))' has no method '\(word.text)' that takes no arguments",
      at: word.location,
      fix: nearest.map { "did you mean '\($0)'?" } ?? "add 'func \(word.text)()', or name another method")
    return []
  }

  private func methods(among outlines: [(outline: MemberOutline, scope: Scope)]) -> [Method] {
    outlines.compactMap { outline, scope in
      outline.kind == .function && !outline.isStatic ? outline.function.map { ($0, scope) } : nil
    }
  }

  /// Nil unless its only parameter is an `(any Error)?`.
  private func errorParameter(of method: Method) -> Binding.ErrorParameter? {
    guard method.declaration.parameters.count == 1, let parameter = method.declaration.parameters.first,
      let type = try? graph.resolver.resolve(parameter.type, in: method.scope),
      case .optional(let wrapped) = graph.types.canonicalForm(type), let symbol = graph.types.symbol(of: wrapped),
      symbol.kind == .external, symbol.name == "Error"
    else { return nil }
    return .init(label: parameter.label)
  }

  private mutating func hook(for method: Method, where condition: Condition, isOnActor: Bool, word: Word) -> Binding
    .Hook?
  {
    let (header, scope) = (method.declaration.header, method.scope)
    let subject = "'\(graph.describe(binding.type)).\(word.text)()'"
    let needed = graph.sources.module(ofFile: scope.file).visibleAccess
    if graph.sources.access(written: header.access, in: scope) < needed {
      fail(
        .inaccessible, "the container can't call \(subject)", at: word.location,
        fix: "make it \(needed == .internal ? "internal" : "public")")
      return nil
    }
    if header.modifiers.contains(.mutating) {
      fail(
        .invalidOption, "\(subject) is 'mutating', and would only change the container's copy", at: word.location,
        fix: "make the type a class, or the method nonmutating")
      return nil
    }
    let result = method.declaration.result.map { try? graph.resolver.resolve($0, in: scope) }
    var hook = Binding.Hook(
      method: word.text, condition: condition, effects: method.declaration.effects,
      returnsValue: result.map { $0.map(graph.types.canonicalForm) != .tuple([]) } ?? false, file: scope.file)
    if !graph.program.isMarkedNonisolated(header, in: scope) {
      let actor = graph.program.globalActor(ofMemberWith: header.attributes.map(\.name), in: scope)
      hook.isMainActor = actor == .main
      if actor == .other || (actor == nil && isOnActor) { hook.effects.insert(.async) }
    }
    // A deprecation can't spread to the container's `init`, so for an eager binding it is the compiler's to report.
    let availability = Availability(header.attributes + graph.sources.enclosingAttributes(of: scope))
    if !binding.isEager || availability.restrictions.isEmpty { binding.availability.narrow(to: availability) }
    return hook
  }
}

extension FunctionDeclaration {
  fileprivate var needsNoArguments: Bool {
    parameters.allSatisfy { $0.defaultValue != nil || $0.specifiers.contains(.variadic) }
  }
}
