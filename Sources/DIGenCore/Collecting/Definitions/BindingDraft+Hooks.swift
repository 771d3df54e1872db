// The methods that `cleanup:` and `start:` name.
extension BindingDraft {
  private typealias Method = (declaration: FunctionDeclaration, scope: Scope)

  /// The named types that the instance has: one, or the parts of a composition.
  private var instanceTypes: [Symbol] {
    program.types.members(of: program.types.unwrapped(binding.type)).compactMap(program.types.symbol)
  }

  /// Those types and all of their supertypes.
  private var family: [Symbol] { instanceTypes + instanceTypes.flatMap(program.names.ancestors) }

  /// Finds the method, for its effects. One of an unscanned type is taken to have none, and the compiler checks that.
  mutating func hooks(named word: Word, mayTakeError: Bool) -> [Hook] {
    var hooks: [Hook] = []
    var uncovered = Condition.always
    let methods = callableMethods(named: word.text, mayTakeError: mayTakeError)
    for method in methods {
      let condition = uncovered && method.declaration.header.condition
      guard program.solver.isPossible(condition, and: context) else { continue }
      uncovered = uncovered && !method.declaration.header.condition
      guard var hook = hook(for: method, named: word) else { continue }
      hook.condition = condition
      if mayTakeError { hook.errorParameter = errorParameter(of: method) }
      let rivals = methods.filter {
        program.solver.isPossible($0.declaration.header.condition && condition, and: context)
      }
      pin(&hook, for: method, named: word, against: rivals)
      hooks.append(hook)
    }
    guard program.solver.isPossible(uncovered, and: context) else { return hooks }
    if !uncovered.isAlways || family.contains(where: mayHaveUnseenMethods) {
      return hooks + [Hook(method: word.text, condition: uncovered)]
    }
    faults.append(.unknownHook(word, of: program.describe(binding.type), among: namesOfCallableMethods))
    return []
  }

  /// Sees to it that the call reaches this method, or else refuses it.
  private mutating func pin(_ hook: inout Hook, for method: Method, named word: Word, against rivals: [Method]) {
    let type = program.describe(binding.type)
    // Swift may give a call without arguments to the form whose error has a default, which would never hear of a failure.
    let defaulted = rivals.filter { $0.declaration.needsNoArguments && errorParameter(of: $0) != nil }
    if hook.errorParameter == nil, defaulted.contains(where: { mayLose(method, to: $0) }) {
      faults.append(.uncertainCleanup(word, of: type))
    }
    if let parameter = hook.errorParameter, parameter.label == nil,
      let first = method.declaration.parameters.first(where: { $0.label == nil }),
      !isOptionalError(first.type, in: method.scope)
    {
      faults.append(.misplacedError(word, of: type))
    }
    guard !method.declaration.effects.contains(.async) else { return }
    let hasAsyncRival = rivals.contains { rival in
      let takesSameCall =
        hook.errorParameter == nil ? rival.declaration.needsNoArguments : errorParameter(of: rival) != nil
      return takesSameCall && rival.declaration.effects.contains(.async)
    }
    guard hasAsyncRival else { return }
    hook.needsSynchronousContext = true
    // On another actor, the method can only be called with `await`.
    if hook.effects.contains(.async) { faults.append(.hiddenHook(word, of: type)) }
  }

  /// An extension with `where` may not apply, and a type's own method ranks above a protocol's.
  private func mayLose(_ method: Method, to rival: Method) -> Bool {
    let isConstrained = program.sources[method.scope].map { $0.kind == .extension && $0.hasWhereClause } ?? false
    let ofProtocols = family.filter { $0.kind == .declared(.protocol) }.flatMap { $0.declarations + $0.extensions }
    return isConstrained || ofProtocols.contains(method.scope) && !ofProtocols.contains(rival.scope)
  }

  /// The overloads that could take the call, the one that the compiler would choose first.
  private func callableMethods(named name: String, mayTakeError: Bool) -> [Method] {
    let methodsByType = family.map { methods(among: program.sources.outlines(named: name, of: $0)) }
    let preferences: [(Method) -> Bool] = [
      \.declaration.parameters.isEmpty,
      { mayTakeError && errorParameter(of: $0) != nil },
      \.declaration.needsNoArguments,
    ]
    var ordered: [Method] = []
    for isPreferred in preferences {
      for methods in methodsByType {
        let fitting = methods.filter(isPreferred)
        // In an async context the compiler prefers an async overload, so that is the one to plan for.
        ordered += fitting.filter { $0.declaration.effects.contains(.async) }
        ordered += fitting
      }
    }
    // If none can be called, the first of them gets the error.
    let usable = ordered.filter { isVisible($0) && !Availability($0.declaration.header.attributes).isUnavailable }
    return usable.isEmpty ? ordered : usable
  }

  private func isVisible(_ method: Method) -> Bool {
    let access = program.sources.access(written: method.declaration.header.access, in: method.scope)
    return access >= program.sources.module(ofFile: method.scope.file).visibleAccess
  }

  private func mayHaveUnseenMethods(_ symbol: Symbol) -> Bool {
    guard symbol.kind == .external else { return symbol.kind == .alias }
    return instanceTypes.contains(symbol) || !KnownTypes.protocols.contains(symbol.name)
  }

  private var namesOfCallableMethods: [String] {
    let all = methods(among: family.flatMap(program.sources.outlines(of:)))
    return all.filter(\.declaration.needsNoArguments).compactMap { method in
      if case .function(let name) = method.declaration.kind { name } else { nil }
    }
  }

  private func methods(among outlines: [(outline: MemberOutline, scope: Scope)]) -> [Method] {
    outlines.compactMap { outline, scope in
      guard outline.kind == .function, !outline.isStatic, let function = outline.function else { return nil }
      return (function, scope)
    }
  }

  /// Nil unless it can be called with just an `(any Error)?`.
  private func errorParameter(of method: Method) -> Hook.ErrorParameter? {
    var others = method.declaration.parameters
    guard let index = others.firstIndex(where: { isOptionalError($0.type, in: method.scope) }) else { return nil }
    let parameter = others.remove(at: index)
    return others.allSatisfy(\.needsNoArgument) ? Hook.ErrorParameter(label: parameter.label) : nil
  }

  /// Every error is `Sendable`, so `any Error & Sendable` is one too.
  private func isOptionalError(_ syntax: TypeSyntax, in scope: Scope) -> Bool {
    guard let type = try? program.resolver.resolve(syntax, in: scope),
      case .optional(let wrapped) = program.types.canonicalForm(type)
    else { return false }
    let parts = program.types.members(of: wrapped).map(program.types.symbol)
    return parts.allSatisfy { $0?.kind == .external } && parts.map { $0?.name }.filter { $0 != "Sendable" } == ["Error"]
  }

  private mutating func hook(for method: Method, named word: Word) -> Hook? {
    let header = method.declaration.header
    let scope = method.scope
    if !isVisible(method) {
      let neededAccess = program.sources.module(ofFile: scope.file).visibleAccess
      faults.append(.invisibleHook(word, of: program.describe(binding.type), needing: neededAccess))
      return nil
    }
    if header.modifiers.contains(.mutating) {
      faults.append(.mutatingHook(word, of: program.describe(binding.type)))
      return nil
    }
    var hook = Hook(
      method: word.text, effects: method.declaration.effects, returnsValue: returnsValue(method), file: scope.file)
    if !program.isMarkedNonisolated(header, in: scope) {
      switch program.globalActor(ofMemberWith: header.attributes.map(\.name), in: scope) {
      case .main: hook.isMainActor = true
      case .other: hook.effects.insert(.async)
      case nil: if isInstanceAnActor { hook.effects.insert(.async) }
      }
    }
    // A deprecation can't spread to the container's `init`, so for an eager binding it is the compiler's to report.
    var availability = Availability(header.attributes + program.sources.enclosingAttributes(of: scope))
    hook.needsSynchronousContext = availability.allowAsync() && !hook.effects.contains(.async)
    if !binding.isEager || availability.restrictions.isEmpty { binding.availability.narrow(to: availability) }
    return hook
  }

  private var isInstanceAnActor: Bool {
    instanceTypes.contains { $0.kind == .declared(.actor) } || family.contains { $0.name == "Actor" }
  }

  private func returnsValue(_ method: Method) -> Bool {
    guard let result = method.declaration.result else { return false }
    guard let type = try? program.resolver.resolve(result, in: method.scope) else { return true }
    return program.types.canonicalForm(type) != .tuple([])
  }
}

extension FunctionDeclaration {
  fileprivate var needsNoArguments: Bool { parameters.allSatisfy(\.needsNoArgument) }
}

extension ParameterDeclaration {
  fileprivate var needsNoArgument: Bool { defaultValue != nil || specifiers.contains(.variadic) }
}
