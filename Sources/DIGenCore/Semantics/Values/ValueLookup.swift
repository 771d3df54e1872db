/// Finds what the names in an expression mean at the place where it is written, as the compiler would.
struct ValueLookup {
  /// What a name means, and how widely the declaration behind it can be seen.
  struct Finding {
    var meaning: NameMeaning
    /// Nil if the container's file can't see it.
    var access: AccessLevel?
  }

  let program: Program
  let scope: Scope
  /// What the generic parameters in sight stand for.
  let substitutions: [String: TypeID]

  private var sources: SourceIndex { program.sources }

  /// Looks up a `using:` expression, for which a declaration that the container's file can't see doesn't exist.
  func scoped(_ syntax: ExpressionSyntax) -> ScopedExpression {
    var scoped = ScopedExpression(syntax)
    scoped.meanings = syntax.names.map { name in findings(for: name).first { $0.access != nil }?.meaning ?? .unknown }
    scoped.file = scope.file
    return scoped
  }

  /// All that has this name, from the innermost scope outwards.
  func findings(for name: ExpressionSyntax.Name) -> [Finding] {
    if let argument = substitutions[name.text] {
      return [Finding(meaning: .genericArgument(argument), access: access(of: argument))]
    }
    let symbol = program.names.scanned(name.text, from: scope)
    let types = symbol.flatMap { type(named: name, declaredAs: $0) }.map { [$0] } ?? []
    guard name.role != .type else { return types + unscanned(name) }

    let members = program.names.enclosingScopes(of: scope).compactMap { staticMember(named: name, in: $0) }
    let isNested = symbol?.parent != nil
    return (isNested ? types + members : members + types) + globals(named: name) + unscanned(name)
  }

  /// The narrowest access of the types that it is written with. Nil if the container's file can't see one of them.
  func access(of type: TypeID) -> AccessLevel? {
    var narrowest = AccessLevel.public
    for symbol in program.types.symbols(in: type) {
      guard let module = symbol.module else { continue }
      guard symbol.effectiveAccess >= sources.modules[module].visibleAccess else { return nil }
      narrowest = min(narrowest, symbol.effectiveAccess)
      if sources.isSPI(symbol) { narrowest = min(narrowest, .package) }
    }
    return narrowest
  }

  // MARK: - Types

  private func type(named name: ExpressionSyntax.Name, declaredAs symbol: Symbol) -> Finding? {
    guard var type = try? program.resolver.resolve(.name(name.text), in: scope, substitutions: substitutions) else {
      return nil
    }
    // Inside a generic type its bare name has the type's own arguments, unless the expression gives others.
    let bringsArguments = name.suffix == .genericArguments || name.suffix == .call && name.text != "Self"
    if bringsArguments, case .nominal(symbol, let outer, _) = program.types[type] {
      type = program.types.intern(.nominal(symbol, outer: outer, arguments: []))
    }
    return Finding(meaning: .type(type), access: access(of: type))
  }

  /// An SDK's type or a module needs another spelling only where a scanned type would take its name.
  private func unscanned(_ name: ExpressionSyntax.Name) -> [Finding] {
    let isTakenByType = !sources.modules(declaring: name.text).isEmpty
    let isKnownType = KnownTypes.isStandard(name.text) || KnownTypes.foundation.contains(name.text)
    if isTakenByType, isKnownType {
      let symbol = program.names.external(name.text, usedIn: scope.file)
      return [Finding(meaning: .type(program.types.nominal(symbol)), access: .public)]
    }
    guard isTakenByType, name.suffix == .member, program.names.isModule(name.text, inFile: scope.file),
      program.names.scanned(name.text, from: scope) == nil
    else { return [] }
    // If the file doesn't see the module either, the name is left to the type that the container's file sees.
    let isInSight =
      sources.module(ofFile: scope.file).name == name.text || KnownTypes.implicitModules.contains(name.text)
      || program.names.imports(ofFile: scope.file).moduleNames.contains(name.text)
    return isInSight ? [Finding(meaning: .hiddenModule, access: .public)] : []
  }

  // MARK: - Values

  private func staticMember(named name: ExpressionSyntax.Name, in place: Scope) -> Finding? {
    guard let owner = sources.symbol(of: place), owner.kind != .declared(.protocol) else { return nil }
    let lineage = [owner] + program.names.ancestors(of: owner)
    let members = lineage.flatMap { sources.outlines(named: name.text, of: $0) }.filter(\.outline.isStatic)
    guard members.contains(where: { $0.outline.mayBeMeant(by: name) }),
      let type = try? program.resolver.resolve(.name("Self"), in: place, substitutions: substitutions)
    else { return nil }
    var finding = Finding(meaning: .staticMember(of: type))
    if let ownerAccess = access(of: type), let memberAccess = members.compactMap(sources.visibleAccess).max() {
      finding.access = min(ownerAccess, memberAccess)
    }
    return finding
  }

  /// One finding for each module in sight that has such a global, the file's own module first.
  private func globals(named name: ExpressionSyntax.Name) -> [Finding] {
    let all = sources.globals[name.text, default: []].filter { $0.outline.kind != .macro }
    if all.isEmpty { return [] }
    let home = sources.moduleOfFile[scope.file]
    let imports = program.names.imports(ofFile: scope.file)
    var byModule: [Int: [PlacedOutline]] = [:]
    var hasStranger = false
    for global in all {
      let module = sources.moduleOfFile[global.scope.file]
      let isImported = imports.ranks[module] != nil || imports.scoped[name.text] == sources.modules[module].name ?? ""
      let access = global.outline.access ?? .internal
      let isInSight = module == home ? access >= .internal || global.scope.file == scope.file : isImported
      if isInSight {
        byModule[module, default: []].append(global)
      } else if sources.visibleAccess(of: global) != nil {
        hasStranger = true
      }
    }
    let rank = { (module: Int) in module == home ? -1 : imports.ranks[module] ?? 0 }
    let modules = byModule.keys.sorted { (rank($0), $0) < (rank($1), $1) }
    return modules.compactMap { module in
      let declarations = byModule[module, default: []]
      guard declarations.contains(where: { $0.outline.mayBeMeant(by: name) }) else { return nil }
      let accesses = declarations.map(sources.visibleAccess)
      if module != home, accesses.allSatisfy({ $0 == nil }) { return nil }
      // A function stays bare if it can, so that the compiler still chooses among its overloads in all modules.
      let isVariable = declarations.allSatisfy { $0.outline.kind == .property }
      let global = Global(name: name.text, module: module, needsModuleName: hasStranger || isVariable)
      return Finding(meaning: .global(global), access: accesses.compactMap { $0 }.max())
    }
  }
}

extension MemberOutline {
  /// False for a function whose labels don't fit the call. So `makeCart()` is the container's accessor, and not the
  /// provider `makeCart(prices:)` behind it.
  fileprivate func mayBeMeant(by name: ExpressionSyntax.Name) -> Bool {
    guard let labels = name.argumentLabels, let parameters = function?.parameters else { return true }
    guard labels.allSatisfy({ label in label == nil || parameters.contains { $0.label == label } }) else {
      return false
    }
    var remaining = labels
    for parameter in parameters where parameter.defaultValue == nil && !parameter.specifiers.contains(.variadic) {
      guard let position = remaining.firstIndex(of: parameter.label) else { return false }
      remaining.remove(at: position)
    }
    return labels.isEmpty || !parameters.isEmpty
  }
}
