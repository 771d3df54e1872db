/// Reads `@Factory` on a protocol, which DIGen then implements.
struct FactoryReader {
  let program: Program

  func blueprint(_ annotation: Annotation, on type: TypeDeclaration, at scope: Scope) -> Blueprint? {
    guard let symbol = program.sources.symbol(of: scope) else { return nil }
    var blueprint = Blueprint(annotation, header: type.header, title: symbol.qualifiedName, scope: scope)
    blueprint.type = program.types.nominal(symbol)
    blueprint.offeredType = blueprint.type
    blueprint.typeName = BindingNaming.derived(fromPath: symbol.path)
    blueprint.limitAccess(to: symbol.effectiveAccess, subject: "'\(symbol.qualifiedName)'")
    // The class's own initializer runs anywhere.
    blueprint.isMarkedNonisolated = true
    blueprint.attributes = program.sources.enclosingAttributes(of: scope)
    guard blueprint.access.level >= program.sources.module(ofFile: scope.file).visibleAccess else { return blueprint }
    let ownType = unnamedClass()
    do {
      let conformance = try ConformanceReader.read([symbol], for: .factory, in: program) { _ in ownType }
      check(conformance, of: &blueprint)
      guard blueprint.faults.isEmpty else { return blueprint }
      if conformance.isolation == .mainActor { blueprint.globalActor = .main }
      blueprint.type = ownType
      blueprint.recipe = .factory(conformance)
    } catch {
      blueprint.refuse(.unimplementableFactory(error))
    }
    return blueprint
  }

  /// Each container gets a class of its own, so Linking names it.
  private func unnamedClass() -> TypeID {
    let symbol = Symbol(name: "Self", parent: nil)
    symbol.kind = .container
    return program.types.nominal(symbol)
  }

  private func check(_ conformance: Conformance, of blueprint: inout Blueprint) {
    let refusedParents = conformance.knownParents.subtracting([.anyObject, .sendable, .sendableMetatype, .observable])
    if let parent = Conformance.KnownParent.allCases.first(where: refusedParents.contains) {
      blueprint.refuse(.factoryParent(parent))
    } else if let name = conformance.parameters.first {
      blueprint.refuse(.factoryAssociatedType(name))
    }
    for requirement in conformance.requirements {
      if let objection = objection(to: requirement) { blueprint.refuse(.factoryRequirement(requirement, objection)) }
    }
  }

  private func objection(to requirement: Requirement) -> Refusal.Objection? {
    if requirement.kind != .method, requirement.kind != .property { return .wrongKind }
    if requirement.isStatic { return .isStatic }
    if requirement.isSettable { return .isSettable }
    if requirement.result == nil { return .noResult }
    if !requirement.genericParameters.isEmpty { return .isGeneric }
    if requirement.arguments.contains(where: { program.isGeneric($0.type, in: requirement) }) { return .isGeneric }
    return requirement.isRethrowing ? .rethrowing : nil
  }
}
