import DIGenCore

extension Survey {
  /// Where one type has several, the container gets the one that is called `shared`, or else the first.
  func singletons() -> [Candidate] {
    let memberUses = MemberUses(survey: self)
    var found: [(name: String, candidate: Candidate)] = []
    for owner in types as [Symbol?] + [nil] where !(owner.map { hasAttribute("globalActor", $0) } ?? false) {
      for property in properties[owner] ?? [] where property.declaration.isStatic {
        if let candidate = singleton(property, of: owner, among: memberUses) {
          found.append((property.declaration.name, candidate))
        }
      }
      guard let owner else { continue }
      for (name, function) in staticFunctions(of: owner) where Roles.isShared(name) {
        var candidate = start(name, function.declaration.header, in: function.scope, giving: owner, among: memberUses)
        candidate.leave(Reason("it is a function, which may not always give the same instance"))
        found.append((name, candidate))
      }
    }
    var chosen: [Symbol: String] = [:]
    return (found.filter { Roles.isShared($0.name) } + found.filter { !Roles.isShared($0.name) }).map {
      var candidate = $0.candidate
      if let other = chosen[candidate.symbol], other != candidate.title {
        candidate.leave(Reason("'\(other)' has the same type", fix: "to bind both, give each a '// @Provides(named:)'"))
      } else if candidate.state == .proposed {
        chosen[candidate.symbol] = candidate.title
      }
      return candidate
    }
  }

  private func singleton(_ found: Property, of owner: Symbol?, among memberUses: MemberUses) -> Candidate? {
    let (property, scope) = found
    let isShared = Roles.isShared(property.name)
    guard let type = symbol(of: property.knownType, in: scope) ?? (isShared ? owner : nil), !isFake(type),
      !Roles.isFake(property.name)
    else { return nil }
    if let owner, type == owner || graph.names.ancestors(of: owner).contains(type) {
      let isService = isReference(owner) || owner.kind == .declared(.struct) && Roles.isService(owner.name)
      guard isShared || isService && Roles.isSingleton(property.name) else { return nil }
    } else {
      // `let database = Database()`, or the same in a namespace. In main.swift a global may not be set yet.
      guard property.isStored, isReference(type) || type.kind == .declared(.protocol), Roles.isService(type.name),
        constructions[type]?.count ?? 0 <= 1,
        graph.sources.access(written: property.header.access, in: scope) >= .internal,
        property.header.location.path.split(separator: "/").last != "main.swift"
      else { return nil }
    }
    var candidate = start(property.name, property.header, in: scope, giving: type, among: memberUses)
    if let reason = objection(to: found, candidate: candidate, among: memberUses) { candidate.leave(reason) }
    return candidate
  }

  private func start(
    _ name: String, _ header: DeclarationHeader, in scope: Scope, giving type: Symbol, among memberUses: MemberUses
  ) -> Candidate {
    let owner = graph.sources.symbol(of: scope)
    var candidate = Candidate(
      title: owner.title(of: name), header: header, file: scope.file, symbol: type, isSingleton: true)
    candidate.uses = memberUses.uses(of: name, in: owner)
    // `container.current` would say nothing.
    if Roles.isSingleton(name), BindingNaming.provider(name) != nil {
      candidate.name = Identifier.escaped(BindingNaming.derived(fromPath: type.path).text)
    }
    return candidate
  }

  private func objection(to found: Property, candidate: Candidate, among memberUses: MemberUses) -> Reason? {
    let (property, type) = (found.declaration, candidate.symbol)
    let supertypes = graph.names.ancestors(of: type)
    if hasAttribute("Model", type) || supertypes.contains(where: { Roles.records.contains($0.name) }) {
      return Reason("'\(type.qualifiedName)' looks like a data model")
    }
    let isWrapped = graph.program.customAttribute(of: property.header, in: found.scope) != nil
    if !property.isStored || isWrapped {
      return Reason("it is computed or wrapped, so it may not always be the same instance")
    }
    if !property.isConstant {
      // A member can change a value, or whatever is behind a protocol, with no assignment to the property.
      let mayBeChanged =
        !isReference(type) || memberUses.mayChange(property.name, of: graph.sources.symbol(of: found.scope))
      if mayBeChanged || property.initialValue ?? .nil == .nil {
        return Reason(
          "it can change, and the container would keep the old value", fix: "make it a 'let', or a container's input")
      }
    }
    guard property.type == nil, property.knownType != nil else { return nil }
    // Only the compiler knows whether `T(…)` gives a `T` or a `T?`.
    let visible = ([type] + supertypes).flatMap(initializers)
    let isPlainCall = constructions[type]?.contains { use in
      guard use.file == candidate.file, case .call(hasArguments: false) = use.mention.use else { return false }
      return use.mention.location.line == property.header.location.line
    }
    let isUnseen = type.kind == .external || visible.isEmpty && isReference(type) && isPlainCall == false
    let mayFail = visible.contains {
      $0.declaration.kind == .initializer(isFailable: true)
        && (isPlainCall != true || $0.declaration.parameters.allSatisfy { $0.defaultValue != nil })
    }
    return mayFail || isUnseen ? Reason("its initializer may be failable", fix: "write the property's type") : nil
  }
}
