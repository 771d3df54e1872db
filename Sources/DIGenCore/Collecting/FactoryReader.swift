/// Reads `@Factory` on a protocol, which DIGen then implements.
struct FactoryReader {
  let graph: DependencyGraph

  func blueprint(_ annotation: Annotation, on type: TypeDeclaration, at scope: Scope) -> Blueprint? {
    guard let symbol = graph.sources.symbol(of: scope) else { return nil }
    var blueprint = Blueprint(annotation, header: type.header, title: symbol.qualifiedName, scope: scope)
    (blueprint.type, blueprint.offeredType) = (graph.types.nominal(symbol), graph.types.nominal(symbol))
    blueprint.typeName = BindingNaming.derived(fromPath: symbol.path)
    blueprint.limitAccess(to: symbol.effectiveAccess, subject: "'\(symbol.qualifiedName)'")
    // The class's own initializer runs anywhere.
    (blueprint.attributes, blueprint.isMarkedNonisolated) = (graph.sources.enclosingAttributes(of: scope), true)
    guard blueprint.access.level >= graph.sources.module(ofFile: scope.file).visibleAccess else { return blueprint }

    let own = graph.types.nominal(classSymbol(for: symbol))
    do {
      let conformance = try ConformanceReader.read([symbol], in: graph.program) { _ in own }
      check(conformance, of: &blueprint)
      guard blueprint.faults.isEmpty else { return blueprint }
      if conformance.isolation == .mainActor { blueprint.globalActor = .main }
      (blueprint.type, blueprint.recipe) = (own, .factory(conformance))
    } catch {
      blueprint.refuse(
        "DIGen can't implement the factory '\(blueprint.title)', because \(error.reason)", at: error.location,
        fix: "move that to another protocol, or implement this one by hand")
    }
    return blueprint
  }

  private func classSymbol(for symbol: Symbol) -> Symbol {
    var name = graph[ContainerID.root].name + symbol.path.map(Identifier.capitalized).joined()
    while graph.sources.modules.contains(where: { $0.topLevel[name] != nil }) || graph.sources.externals[name] != nil
      || !graph.factoryNames.insert(name).inserted
    {
      name += "Factory"
    }
    let generated = Symbol(name: name, parent: nil)
    (generated.kind, generated.access) = (.container, .internal)
    return generated
  }

  private func check(_ conformance: Conformance, of blueprint: inout Blueprint) {
    let title = blueprint.title
    let allowed: Set<Conformance.KnownParent> = [.anyObject, .sendable, .sendableMetatype, .observable]
    if let parent = Conformance.KnownParent.allCases.first(
      where: conformance.knownParents.subtracting(allowed).contains)
    {
      blueprint.refuse(
        "the factory '\(title)' inherits '\(parent.rawValue)', which DIGen doesn't implement", fix: "remove that parent"
      )
    } else if let name = conformance.parameters.first ?? conformance.aliases.first?.name {
      blueprint.refuse(
        "the factory '\(title)' has the associated type '\(name)'", fix: "write a concrete type in its place")
    }
    for requirement in conformance.requirements {
      guard let cause = Self.objection(to: requirement, in: graph) else { continue }
      blueprint.refuse(
        "'\(requirement.title)' of the factory '\(title)' \(cause), so no binding can stand behind it",
        at: requirement.location,
        fix: "make it a method or a read-only property that gives a binding, or move it to an extension")
    }
  }

  private static func objection(to requirement: Requirement, in graph: DependencyGraph) -> String? {
    if requirement.kind != .method, requirement.kind != .property { return "is neither a method nor a property" }
    if requirement.isStatic { return "is static" }
    if requirement.isSettable { return "can be set" }
    if requirement.result == nil { return "returns nothing" }
    let isGeneric =
      !requirement.genericParameters.isEmpty
      || requirement.arguments.contains { graph.program.isGeneric($0.type, in: requirement) }
    return isGeneric ? "is generic" : requirement.isRethrowing ? "is 'rethrows'" : nil
  }
}
