/// Leaves the registrations that wouldn't mean the same in DIGen.
struct RegistrationChecks {
  let wiring: OldWiring
  let survey: Survey
  let targets: [Registration.Key: Registration]

  private var graph: DependencyGraph { wiring.graph }

  func check(_ registration: Registration) {
    let module = graph.sources.module(ofFile: registration.file)
    if module.role != .main {
      registration.leave(
        "it is in module '\(module.name ?? "")', which can't see the app's container\nmigrate that module first, with --target"
      )
    }
    if let type = wiring.type(registration.service, in: registration.surroundings.scope),
      let symbol = graph.types.symbol(of: type),
      symbol.kind != .declared(.protocol), symbol.declarations.contains(where: graph.program.isGeneric),
      graph.resolver.genericArguments(of: type).isEmpty
    {
      registration.leave(
        "its type is generic, and only the compiler knows the arguments\nwrite them, as in '\(symbol.name)<…>.self'")
      registration.isBridgeable = false
    }
    if registration.surroundings.isConditional {
      registration.leave(
        "it is in a branch or a loop, so it may not always apply\nuse 'profile:', or a '// @Provides' function that decides"
      )
    }
    if registration.isShared, !registration.parameters.isEmpty {
      registration.leave(
        "it keeps one instance whatever its arguments are\nuse a child container, or 'lifetime: .weak' with 'runtime:'")
    }
    let rival = wiring.registrations.first {
      $0 !== registration && $0.key == registration.key && $0.profile == registration.profile
        && !$0.surroundings.excludes(registration.surroundings)
    }
    if let rival {
      registration.leave(
        "it is registered at \(rival.location.brief) too\nkeep one, or give each a name"
      )
    }
    for use in registration.uses {
      guard let target = targets[use.key], target.parameters.count != use.arguments.count, !target.isLeft else {
        continue
      }
      registration.leave(
        "it passes \(use.arguments.count) arguments to '\(target.title)', which takes \(target.parameters.count)")
    }
    checkNames(in: registration)
  }

  /// A provider stands at file scope, and so can't use what is around the registration.
  private func checkNames(in registration: Registration) {
    let (list, scope) = (registration.list, registration.surroundings.scope)
    let owner = graph.sources.symbol(of: scope)
    let family = owner.map { [$0] + graph.names.ancestors(of: $0) } ?? []
    var members = Set(family.flatMap { (survey.properties[$0] ?? []).map(\.declaration.name) })
    members.formUnion(family.flatMap(graph.sources.outlines(of:)).map(\.outline.name).filter { $0 != "init" })
    let own = list.declaredNames(in: registration.body).union(registration.parameters.map(\.name))
    let isInMainFile = registration.location.path.split(separator: "/").last == "main.swift"
    let globals =
      isInMainFile
      ? Set((survey.properties[nil] ?? []).filter { $0.scope.file == registration.file }.map(\.declaration.name)) : []
    for index in registration.body where list.isRoot(index) {
      let name = list.word(index)
      let isInUse = registration.uses.contains {
        $0.range.contains(index) && !$0.arguments.contains { $0.contains(index) }
      }
      if isInUse || own.contains(name) && !members.contains(name) && !registration.surroundings.locals.contains(name) {
        continue
      }
      if own.contains(name), isDeclared(name, before: index, in: registration) { continue }
      if registration.surroundings.locals.contains(name) && registration.owner == nil || globals.contains(name)
        || registration.closure?.captures.contains(name) == true && name != "self"
      {
        return registration.leave("it uses '\(name)' from the code around it\nmake that an input of the container")
      }
      if ["self", "Self", "super"].contains(name) || members.contains(name) {
        registration.needsOwner = registration.owner != nil
        let used = name == "self" && list.kind(index + 1) == .dot ? "self." + list.word(index + 2) : name
        if registration.owner == nil {
          return registration.leave("it uses '\(used)' of the type around it\nmake that an input of the container")
        }
      } else if name.first?.isUppercase == true, case let symbol = graph.names.symbol(at: [name], from: scope),
        symbol.parent != nil, symbol.module != nil
      {
        registration.renames.append((index, symbol.qualifiedName))
        if symbol.effectiveAccess < .internal {
          registration.leave("it uses the private type '\(symbol.qualifiedName)'")
        }
      }
    }
  }

  private func isDeclared(_ name: String, before index: Int, in registration: Registration) -> Bool {
    let list = registration.list
    if registration.parameters.contains(where: { $0.name == name })
      || ["let", "var", "for"].contains(list.word(index - 1))
    {
      return true
    }
    // In `let store = store`, the second is still the outer one.
    let start = list.statements(in: registration.body).last { $0.lowerBound <= index }
    let isSimple = start.map { !$0.contains { list.kind($0) == .leftBrace } } ?? false
    return list.declaredNames(in: registration.body.lowerBound..<(isSimple ? start?.lowerBound ?? index : index))
      .contains(name)
  }

  /// What can only be told from all of them.
  func checkTogether() {
    let all = wiring.registrations
    let positions = Dictionary(uniqueKeysWithValues: zip(all.map(ObjectIdentifier.init), 0...))
    let edges = { (keys: [Registration.Key]) in
      keys.compactMap { targets[$0].flatMap { positions[ObjectIdentifier($0)] } }
    }
    let direct = all.map { registration -> [Int] in
      var keys = registration.uses.filter { !$0.isDeferred }.map(\.key) + (registration.aliased.map { [$0] } ?? [])
      if case .annotation(let construction) = registration.form, registration.automatic != nil {
        for case .need(let key, _) in construction.arguments.map(\.value) { keys.append(key) }
      }
      return edges(keys)
    }
    let digraph = Digraph(successors: zip(direct, all).map { $0 + edges($1.laterUses) })
    for component in digraph.components() where digraph.isCyclic(component) {
      let names = component.sorted().prefix(5).map { "'\(all[$0].title)'" }.joined(separator: ", ")
      for index in component {
        all[index].leave("it is on a cycle of \(names)\ntake one of them as a closure, '() -> T'")
      }
    }
    noteSharing(along: direct, among: all)
  }

  /// Where one resolution reaches a `.graph` registration twice, the old container gave both the same instance.
  private func noteSharing(along edges: [[Int]], among all: [Registration]) {
    var noted: Set<Int> = []
    for root in all.indices {
      var (seen, pending) = (Set<Int>(), [root])
      while let node = pending.popLast() {
        for need in edges[node] {
          if seen.insert(need).inserted {
            pending.append(need)
            continue
          }
          guard case .graph = all[need].lifetime, !all[need].isLeft, !isValue(all[need]), noted.insert(need).inserted
          else { continue }
          all[need].notes.append(
            "one resolution of '\(all[root].title)' shared one instance of it, and now each use gets its own; if that matters, remove 'lifetime: .transient'"
          )
        }
      }
    }
  }

  private func isValue(_ registration: Registration) -> Bool {
    guard case .annotation(let construction) = registration.form else { return false }
    return wiring.type(construction.title, in: registration.surroundings.scope).flatMap(graph.types.symbol)?.kind
      == .declared(.struct)
  }
}
