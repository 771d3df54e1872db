/// Reads `@Injectable` on a typealias, which makes a binding from a template under the alias's name.
struct AliasReader {
  let graph: DependencyGraph
  let factory: BindingFactory
  let templates: [(blueprint: Blueprint, definition: Binding.Definition)]

  func definitions(_ annotation: Annotation, on alias: AliasDeclaration, in scope: Scope) -> [Binding.Definition] {
    let module = graph.sources.module(ofFile: scope.file)
    guard graph.solver.isPossible(annotation.condition), let target = alias.target,
      module.role == .main || graph.sources.access(written: alias.header.access, in: scope) >= module.visibleAccess,
      let type = graph.resolve(target, in: scope, at: alias.header.location)
    else { return [] }
    var found: [Binding.Definition] = []
    for (template, definition) in templates where alias.genericParameters.isEmpty && definition.decoration == nil {
      guard let arguments = graph.arguments(of: definition, giving: type, or: [definition.type]) else { continue }
      var blueprint = template
      let name = OptionValue(form: .member(Identifier.lowerCamelCased(alias.name)), location: alias.header.location)
      let own =
        annotation.options
        + (annotation.option(.named) == nil ? [.init(label: "named", location: name.location, value: name)] : [])
      blueprint.annotation.options =
        template.annotation.options.filter { old in !own.contains { $0.label == old.label } } + own
      if annotation.option(.as) != nil || annotation.option(.into) != nil { blueprint.optionScope = scope }
      blueprint.condition = template.condition && alias.header.condition && annotation.condition
      blueprint.genericParameters = []
      guard var made = factory.definition(from: blueprint) else { return [] }
      made.genericParameters = definition.genericParameters
      guard var made = try? graph.instantiate(made, with: arguments) else { continue }
      made.askedAt = (annotation.location, scope.file)
      found.append(made)
    }
    if found.isEmpty, !graph.gaps.covers(Parameter(name: "", type: type, location: annotation.location), in: graph),
      !graph.hasErrors
    {
      report(annotation, on: alias, of: type)
    }
    return found
  }

  private func report(_ annotation: Annotation, on alias: AliasDeclaration, of type: TypeID) {
    let generic = graph.types.symbol(of: type).flatMap { $0.isGeneric && alias.genericParameters.isEmpty ? $0 : nil }
    graph.report(
      .misplacedAnnotation,
      "'@Injectable' only goes on a type alias that gives a template its arguments, and no template gives '\(graph.describe(type))'",
      at: annotation.location,
      fix: generic.map { "write '// @Injectable' above '\($0.qualifiedName)' too" }
        ?? "move it to the type itself, or write a '// @Provides' function that returns it")
    graph.noteGap(type, withSupertypes: true)
  }
}
