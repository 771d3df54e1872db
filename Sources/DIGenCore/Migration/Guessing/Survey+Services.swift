import DIGenCore

extension Survey {
  /// The singletons, then the services. Those that are `proposed` have yet to be tried.
  func candidates(withServices: Bool) -> [Candidate] {
    let singletons = singletons()
    let single = Set(singletons.map(\.symbol))
    let built = types.filter { withServices && !single.contains($0) }.compactMap(handBuilt)
    let offered = Set((singletons + built.filter { isNamedLikeService($0.symbol) }).flatMap { kinds(of: $0.symbol) })
    var all = singletons
    for var candidate in built {
      if !isNamedLikeService(candidate.symbol) {
        guard isReference(candidate.symbol), !candidate.needs.isEmpty, offered.isSuperset(of: candidate.needs) else {
          continue
        }
        candidate.leave(
          Reason("it takes only services, but may not be one itself", fix: "if it is, write '// @Injectable'"))
      }
      all.append(candidate)
    }

    let bindings = Dictionary(grouping: graph.bindings) { graph.types.symbol(of: $0.type) }
    let taken = Set(graph.accessors.compactMap { graph.types.symbol(of: $0.type) })
    let wanted = Set(all.flatMap(\.needs))
    let imported = Set(appFiles.flatMap { files[$0].contents.imports })
    return all.filter { mayChange($0.file) }.map { found in
      var candidate = found
      let (type, binding) = (candidate.symbol, bindings[candidate.symbol]?.first)
      if let place = candidate.header.annotations.first?.location ?? (candidate.isSingleton ? nil : binding?.location) {
        candidate.state = .bound(place)
      } else if binding != nil || taken.contains(type) {
        candidate.leave(Reason("'\(type.qualifiedName)' has a binding already"))
      } else if let module = foreignModule(of: candidate.file, among: imported) {
        candidate.leave(Reason("it is in another module than the container", fix: "add '--module \(module)'"))
      }
      candidate.isTransient =
        !candidate.isSingleton && isMadeAfresh(candidate, isPassedOn: !wanted.isDisjoint(with: kinds(of: type)))
      let protocols = kinds(of: type).filter { $0 != type && wanted.contains($0) && !taken.contains($0) }
      if !protocols.isEmpty { candidate.offered = (wanted.contains(type) ? [type] : []) + protocols }
      return candidate
    }
  }

  /// The type, and each protocol that nothing else conforms to.
  func kinds(of type: Symbol) -> [Symbol] {
    let declarations = (type.declarations + type.extensions).compactMap { graph.sources[$0] }
    let condition = declarations.first?.header.condition
    if declarations.contains(where: { !$0.inherited.isEmpty && $0.header.condition != condition }) { return [type] }
    return [type] + graph.names.ancestors(of: type).filter { $0.kind == .declared(.protocol) && subtypes[$0] == [type] }
  }

  /// The container is to give as many instances as the app seems to make today.
  private func isMadeAfresh(_ service: Candidate, isPassedOn: Bool) -> Bool {
    if Roles.isPerScreen(service.symbol.name) { return true }
    let isBuiltAtRoot = service.uses[0].user.map { Roles.isRoot($0.name) || hasAttribute("main", $0) } ?? true
    return isReference(service.symbol) && (service.uses.count > 1 || !isPassedOn && !isBuiltAtRoot)
  }

  private func isNamedLikeService(_ type: Symbol) -> Bool {
    // Models adopt protocols such as `TitleProvider`.
    Roles.isService(type.name)
      || graph.names.ancestors(of: type).contains { Roles.isService($0.name) && !$0.name.hasSuffix("Provider") }
  }

  private func handBuilt(_ type: Symbol) -> Candidate? {
    guard isReference(type) || type.kind == .declared(.struct),
      let scope = type.declarations.first,
      type.effectiveAccess >= graph.sources.module(ofFile: scope.file).visibleAccess,
      let declaration = graph.sources[scope], !graph.program.isGeneric(scope),
      let uses = constructions[type], !uses.isEmpty, !mayBeDataOrView(type)
    else { return nil }
    var candidate = Candidate(
      title: type.qualifiedName, header: declaration.header, file: scope.file, symbol: type, isSingleton: false,
      uses: uses)
    var parameters = initializers(of: type).filter { $0.scope == scope }.flatMap(\.declaration.parameters).map {
      Optional($0.type)
    }
    if parameters.isEmpty, !isReference(type) {
      parameters = storedProperties(of: type).filter { $0.initialValue == nil }.map(\.type)
    }
    candidate.needs = parameters.map { symbol(of: $0, in: scope) ?? type }
    if let keeper = keepers[type] {
      candidate.leave(
        Reason(
          "'\(keeper)' keeps one, and the container would make a second", fix: "write a '// @Provides' for that one"))
    }
    return candidate
  }

  private func storedProperties(of type: Symbol) -> [PropertyDeclaration] {
    (properties[type] ?? []).map(\.declaration).filter { $0.isStored && !$0.isStatic }
  }

  private func mayBeDataOrView(_ type: Symbol) -> Bool {
    let supertypes = graph.names.ancestors(of: type)
    let methods = ([type] + supertypes).flatMap { functions[$0] ?? [] }.map(\.declaration).filter {
      if case .function = $0.kind { !$0.header.modifiers.contains(.static) } else { false }
    }
    // A type called just `Coordinator` is the delegate of a representable view.
    return type.name == "Coordinator" || supertypes.contains { $0.kind == .external && !Roles.suitsService($0.name) }
      || ["Model", "main", "globalActor", "propertyWrapper"].contains { hasAttribute($0, type) }
      || collected.contains(type)
      || storedProperties(of: type).contains { Roles.identifyingProperties.contains($0.name) }
      || methods.isEmpty && !Roles.isPerScreen(type.name)
      || methods.contains { $0.header.modifiers.contains(.mutating) }
  }

  /// `NAME=PATH`, if a file that was given as the main module's lies in the folder of a module that others import.
  private func foreignModule(of file: Int, among imported: Set<String>) -> String? {
    guard graph.sources.module(ofFile: file).role == .main else { return nil }
    let folders = files[file].path.split(separator: "/", omittingEmptySubsequences: false).dropLast().map(String.init)
    let module = folders.indices.dropFirst().last {
      imported.contains(folders[$0]) && ["Checkouts", "checkouts", "Pods", "Sources"].contains(folders[$0 - 1])
    }
    return module.map { folders[$0] + "=" + folders[...$0].joined(separator: "/") }
  }
}
