/// Writes a parameter's default value out in the container's file, if it is sure to mean the same there.
struct DefaultValueWriter {
  private let program: Program
  private let lookup: ValueLookup
  /// That of the signature that the value is to stand in.
  private let access: AccessLevel
  /// A value that the default names may be isolated to an actor that the container's signature isn't on.
  private let mayBeOnOtherActor: Bool

  init(for callee: Callee, in program: Program, access: AccessLevel = .internal) {
    self.program = program
    self.access = access
    lookup = ValueLookup(program: program, scope: callee.scope, substitutions: callee.substitutions)
    mayBeOnOtherActor = callee.executor == .otherActor || callee.executor == .unknown
  }

  func value(of parameter: Parameter) -> SourceValue? {
    if let literal = parameter.literalDefault { return literal }
    guard let syntax = parameter.defaultValue?.portableSyntax, !syntax.isBranching else { return nil }
    // A key path's stored properties aren't scanned, so it is only kept where any but a private one is in sight.
    let isInMainModule = program.sources.module(ofFile: lookup.scope.file).role == .main
    if syntax.hasKeyPath, access > .internal || !isInMainModule { return nil }

    var expression = ScopedExpression(syntax)
    var owners = program.types.symbols(in: program.types.canonical(parameter.type))
    for (position, name) in syntax.names.enumerated() {
      guard let meaning = meaning(of: name) else { return nil }
      expression.meanings[position] = meaning
      guard let symbol = type(meantBy: meaning) else { continue }
      if name.suffix == .call, !isVisible(member: "init", of: [symbol]) { return nil }
      owners.append(symbol)
    }
    guard syntax.members.allSatisfy({ isVisible(member: $0, of: owners) }) else { return nil }
    return program.sourceValue(of: expression)
  }

  /// Nil unless the container can name the very same declaration.
  private func meaning(of name: ExpressionSyntax.Name) -> NameMeaning? {
    let findings = lookup.findings(for: name)
    guard let finding = findings.first else { return unscannedType(named: name.text).map(NameMeaning.type) }
    guard let visibility = finding.access, visibility >= access else { return nil }
    switch finding.meaning {
    case .global(var global):
      // Only the compiler can choose among the functions of several modules.
      let hasOverloads = findings.count > 1 || KnownTypes.functions.contains(name.text)
      if mayBeOnOtherActor || hasOverloads && name.suffix == .call { return nil }
      global.needsModuleName = true
      return .global(global)
    case .staticMember where mayBeOnOtherActor: return nil
    default: return finding.meaning
    }
  }

  /// Nil unless the name is known to be a top-level type. It might be a constant of an unscanned superclass, or a
  /// generic parameter of an unscanned type.
  private func unscannedType(named name: String) -> TypeID? {
    guard name.utf8.first?.isCapital == true else { return nil }
    let symbol = program.names.symbol(at: [name], from: lookup.scope)
    let isTopLevel = KnownTypes.foundation.contains(name) || symbol.isKnownToBeTopLevel
    guard KnownTypes.isStandard(name) || isTopLevel && !program.isGeneric(lookup.scope) else { return nil }
    return try? program.resolver.resolve(.name(name), in: lookup.scope)
  }

  private func type(meantBy meaning: NameMeaning) -> Symbol? {
    switch meaning {
    case .type(let type), .genericArgument(let type): program.types.symbol(of: type)
    default: nil
    }
  }

  /// Which type a member belongs to isn't known, so it must be visible in each that has one of that name.
  private func isVisible(member name: String, of owners: [Symbol]) -> Bool {
    owners.allSatisfy { owner in
      if let nested = owner.members[name], nested.module != nil {
        return lookup.access(of: program.types.nominal(nested)) ?? .private >= access
      }
      let members = program.sources.outlines(named: name, of: owner)
      return members.allSatisfy { program.sources.visibleAccess(of: $0) ?? .private >= access }
    }
  }
}
