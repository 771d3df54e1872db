// A binding's parameters, and what `runtime:` and `using:` say of them.
extension BindingDraft {
  mutating func addParameters() {
    if let receiver = blueprint.receiver {
      let name = BindingNaming.derived(fromPath: program.types.symbol(of: receiver)?.path ?? ["owner"]).text
      binding.parameters.append(Parameter(role: .receiver, name: name, type: receiver, location: binding.location))
    }
    if case .factory(let conformance) = binding.recipe { addRequirements(of: conformance) }
    binding.parameters.reserveCapacity(binding.parameters.count + blueprint.arguments.count)
    for argument in blueprint.arguments {
      if let parameter = parameter(for: argument) { binding.parameters.append(parameter) }
    }
    guard faults.isEmpty else { return }
    for property in blueprint.callee.untypedProperties {
      let words = options.runtime + options.choices.map(\.parameter)
      if words.contains(where: { $0.text == property.name }) {
        return faults.append(property.unknownTypeFault(at: property.header.location))
      }
    }
    var choices = options.choices.map {
      (parameter: $0.parameter, choice: settlingDefault(in: $0.choice, for: $0.parameter))
    }
    if let (arguments, property) = blueprint.hiddenArguments {
      let isKept = { (word: Word, choice: Written<Parameter.Choice>) in
        if case .defaultValue = choice.value { arguments.contains { $0.declaration.name == word.text } } else { false }
      }
      let kept = choices.filter(isKept).map(\.parameter.text)
      choices.removeAll(where: isKept)
      let parameters = arguments.filter { !kept.contains($0.declaration.name) }.compactMap { parameter(for: $0) }
      binding.callee?.hiddenArguments = (parameters, property)
    }
    for (word, choice) in choices { apply(choice, to: word) }
  }

  /// `.default` keeps a parameter's default value, as `default` does. Without such a value, it is like any `.name`.
  private mutating func settlingDefault(in choice: Written<Parameter.Choice>, for word: Word) -> Written<
    Parameter.Choice
  > {
    guard case .expression(_, name: "default") = choice.value else {
      return choice
    }
    let declarations = (blueprint.arguments + (blueprint.hiddenArguments?.0 ?? [])).map(\.declaration)
    guard let value = declarations.first(where: { [$0.name, $0.label].contains(word.text) })?.defaultValue else {
      return choice
    }
    if value.portableSyntax?.text.hasSuffix(".default") != true {
      binding.warnings.append(.dottedDefault(word, of: binding.title, at: choice.location))
    }
    return Written(.defaultValue, at: choice.location)
  }

  private mutating func parameter(for argument: Blueprint.Argument) -> Parameter? {
    let declaration = argument.declaration
    var written = declaration.type
    if case .opaque(let constraint) = written { written = .existential(constraint) }
    guard let type = resolve(written, in: blueprint.callee.scope, at: declaration.location) else { return nil }
    var parameter = Parameter(
      label: declaration.label, name: declaration.name, type: type, specifiers: declaration.specifiers,
      location: declaration.location, defaultValue: declaration.defaultValue, condition: argument.condition)
    parameter.isRuntime = options.runtime.contains { parameter.isCalled($0.text) }
    if case .opaque = declaration.type { parameter.isOpaque = true }
    if !declaration.specifiers.isDisjoint(with: [.inout, .isolated]) {
      // `isolation: isolated (any Actor)? = #isolation` takes care of itself.
      if declaration.defaultValue != nil, !parameter.isRuntime { return nil }
      faults.append(.unpassable(parameter, of: binding.title))
    } else if declaration.specifiers.contains(.variadic) {
      faults.append(.variadic(parameter, of: binding.title))
    } else if parameter.isRuntime, !program.solver.holds(argument.condition, given: context) {
      faults.append(.conditionalRuntimeParameter(parameter, of: binding.title))
    }
    if declaration.specifiers.contains(.autoclosure), let function = program.types.function(type) {
      parameter.type = function.result
      parameter.specifiers = .autoclosure
    }
    return parameter
  }

  private mutating func apply(_ choice: Written<Parameter.Choice>, to word: Word) {
    let positions = binding.parameters.indices.filter {
      binding.parameters[$0].role != .receiver && binding.parameters[$0].isCalled(word.text)
    }
    guard !positions.isEmpty else {
      let names = binding.parameters.filter { $0.role != .receiver }.map(\.title)
      return faults.append(.nothingToFill(word, of: binding.title, among: names))
    }
    let value = scoped(choice.value)
    for position in positions {
      if let fault = fault(of: choice, for: binding.parameters[position], named: word) { faults.append(fault) }
      binding.parameters[position].choice = (value, choice.location)
    }
    guard case .expression(let expression, _) = value else { return }
    binding.hasExpressions = true
    binding.markedEffects.formUnion(expression.syntax.effects)
  }

  /// Looks up an expression's names where its annotation is. A generic parameter comes before a binding.
  private func scoped(_ choice: Parameter.Choice) -> Parameter.Choice {
    // An annotated typealias doesn't see its template's generic parameters.
    let substitutions = blueprint.aliasScopes[.using] == nil ? blueprint.substitutions : [:]
    let lookup = ValueLookup(program: program, scope: blueprint.scope(of: .using), substitutions: substitutions)
    switch choice {
    case .binding(let name) where substitutions[name] != nil:
      return .expression(lookup.scoped(ExpressionSyntax(name: name)), name: nil)
    case .expression(let expression, let name):
      let isGenericParameter = expression.syntax.names.contains { substitutions[$0.text] != nil }
      return .expression(lookup.scoped(expression.syntax), name: isGenericParameter ? nil : name)
    default: return choice
    }
  }

  private func fault(of choice: Written<Parameter.Choice>, for parameter: Parameter, named word: Word) -> Diagnostic? {
    if parameter.isRuntime || parameter.choice != nil { return .filledTwice(word, isRuntime: parameter.isRuntime) }
    if case .defaultValue = choice.value, parameter.defaultValue == nil {
      return .noDefaultToKeep(word, of: binding.title, at: choice.location)
    }
    if case .requirement = parameter.role, !choice.value.namesBinding {
      return .valueForRequirement(word, at: choice.location)
    }
    if case .literal(let text) = choice.value, !fits(literal: text, parameter.type) {
      return .unfitLiteral(text, for: word, of: program.describe(parameter.type), at: choice.location)
    }
    return nil
  }

  /// False only where the compiler is sure to refuse it.
  private func fits(literal text: String, _ type: TypeID) -> Bool {
    if text == "nil", case .optional = program.types.canonicalForm(type) { return true }
    let inner = program.types.unwrapped(type)
    guard let symbol = program.types.symbol(of: inner) else { return program.resolver.isGeneric(inner) }
    guard symbol.kind == .external else {
      // Only a type that says so, or a protocol that a literal's own type may conform to, takes a literal.
      let ancestors = program.names.ancestors(of: symbol)
      let plainTypes = KnownTypes.plain.compactMap { program.sources.externals[$0] }
      let adopted = plainTypes.contains { program.names.ancestors(of: $0).contains(symbol) }
      return symbol.kind == .alias || adopted
        || ancestors.contains { $0.name.hasPrefix("ExpressibleBy") || $0.name.hasSuffix("Numeric") }
    }
    guard KnownTypes.plain.contains(symbol.name) else { return true }
    if text.hasPrefix("\"") { return ["String", "Substring", "Character"].contains(symbol.name) }
    if text == "nil" || Bool(text) != nil { return text != "nil" && symbol.name == "Bool" }
    return KnownTypes.fractions.contains(symbol.name)
      || (KnownTypes.integers.contains(symbol.name) && !text.contains("."))
  }
}

extension Parameter.Choice {
  fileprivate var namesBinding: Bool { if case .binding = self { true } else { false } }
}
