/// Reads `@Injectable` on a typealias, which makes a binding from a template under the alias's name.
struct AliasReader {
  struct Reading {
    var definitions: [Definition] = []
    var omissions: [Omission] = []
  }

  let maker: DefinitionMaker
  let templates: TemplateCatalogue
  /// The blueprint of each template.
  let blueprints: [Blueprint]

  private var program: Program { maker.program }

  func read(_ annotation: Annotation, on alias: AliasDeclaration, in scope: Scope, mayFollowFromError: Bool) -> Reading
  {
    guard program.solver.isPossible(annotation.condition), isVisible(alias, in: scope), let target = alias.target else {
      return Reading()
    }
    let type: TypeID
    do {
      type = try program.resolver.resolve(target, in: scope)
    } catch {
      return Reading(omissions: [Omission(diagnostics: [error.diagnostic(at: alias.header.location)], file: scope.file)]
      )
    }
    var reading = Reading()
    for position in templates.positions(thatMayGive: type, types: program.types) where alias.genericParameters.isEmpty {
      let template = templates[position]
      guard template.decoration == nil else { continue }
      guard let arguments = program.arguments(of: template, giving: type, or: [template.type]) else { continue }
      switch maker.outcome(of: blueprint(from: blueprints[position], for: annotation, on: alias, in: scope)) {
      case .defined(var definition):
        definition.genericParameters = template.genericParameters
        definition.origin = .alias
        definition.askedAt = SourcePlace(location: annotation.location, file: scope.file)
        if let made = try? program.instantiate(definition, with: arguments) { reading.definitions.append(made) }
      case .omitted(var omission):
        omission.file = scope.file
        omission.types.append(program.types.unwrapped(type))
        return Reading(omissions: [omission])
      case .invisible, .skipped: return Reading()
      }
    }
    guard reading.definitions.isEmpty else { return reading }
    var omission = Omission(file: scope.file, types: program.typeAndSupertypes(of: type))
    omission.diagnostics = [fault(of: annotation, on: alias, giving: type)]
    omission.mayFollowFromError = mayFollowFromError
    return Reading(omissions: [omission])
  }

  private func isVisible(_ alias: AliasDeclaration, in scope: Scope) -> Bool {
    let module = program.sources.module(ofFile: scope.file)
    return module.role == .main
      || program.sources.access(written: alias.header.access, in: scope) >= module.visibleAccess
  }

  /// The template's blueprint, with the alias's options in the place of its own.
  private func blueprint(
    from template: Blueprint, for annotation: Annotation, on alias: AliasDeclaration, in scope: Scope
  )
    -> Blueprint
  {
    var options = annotation.options
    let isDecorator = annotation.option(.decorates) != nil
    if annotation.option(.named) == nil, !isDecorator {
      let location = alias.header.location
      let name = OptionValue(form: .member(Identifier.lowerCamelCased(alias.name)), location: location)
      options.append(Annotation.Option(label: BindingOptions.Label.named.rawValue, location: location, value: name))
    }
    var replacedLabels = Set(options.map(\.label))
    // A decorator takes its name, its type and its lifetime from what it wraps.
    if isDecorator { replacedLabels.formUnion(BindingOptions.refusedByDecorators.map(\.rawValue)) }
    var blueprint = template
    blueprint.annotation.options = template.annotation.options.filter { !replacedLabels.contains($0.label) } + options
    for option in options {
      if let label = BindingOptions.Label(rawValue: option.label) { blueprint.aliasScopes[label] = scope }
    }
    blueprint.condition = template.condition && alias.header.condition && annotation.condition
    blueprint.genericParameters = []
    return blueprint
  }

  private func fault(of annotation: Annotation, on alias: AliasDeclaration, giving type: TypeID) -> Diagnostic {
    var generic = program.types.symbol(of: type)
    if generic?.isGeneric == false || !alias.genericParameters.isEmpty { generic = nil }
    return .aliasWithoutTemplate(for: program.describe(type), generic: generic, at: annotation.location)
  }
}
