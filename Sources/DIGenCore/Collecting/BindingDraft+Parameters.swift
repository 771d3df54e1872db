extension BindingDraft {
  mutating func addParameters() {
    if let receiver = blueprint.receiver {
      let name = BindingNaming.derived(fromPath: graph.types.symbol(of: receiver)?.path ?? ["owner"]).text
      binding.parameters.append(Parameter(role: .receiver, name: name, type: receiver, location: binding.location))
    }
    if case .factory(let conformance) = binding.recipe { addRequirements(of: conformance) }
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
    var choices = options.choices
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

  private mutating func parameter(for argument: Blueprint.Argument) -> Parameter? {
    let declaration = argument.declaration
    var written = declaration.type
    if case .opaque(let constraint) = written { written = .existential(constraint) }
    guard let type = resolve(written, in: blueprint.callee.scope, at: declaration.location) else { return nil }
    var parameter = Parameter(
      label: declaration.label, name: declaration.name, type: type, specifiers: declaration.specifiers,
      location: declaration.location, defaultValue: declaration.defaultValue, condition: argument.condition)
    parameter.isRuntime = options.runtime.contains { parameter.isCalled($0.text) }
    parameter.isOpaque = written != declaration.type
    let subject = "parameter '\(parameter.title)' of '\(binding.title)'"
    let wrap = "call it from a '// @Provides' function"

    if !declaration.specifiers.isDisjoint(with: [.inout, .isolated]) {
      let word = declaration.specifiers.contains(.inout) ? "inout" : "isolated"
      // `isolation: isolated (any Actor)? = #isolation` takes care of itself.
      if declaration.defaultValue != nil, !parameter.isRuntime { return nil }
      fail(
        .unsupportedDeclaration, "the container can't pass the '\(word)' \(subject)", at: parameter.location,
        fix: "remove '\(word)', or \(wrap)")
    } else if declaration.specifiers.contains(.variadic) {
      fail(
        .unsupportedDeclaration, "the container can't pass the variadic \(subject)", at: parameter.location,
        fix: "take an array, or \(wrap)")
    } else if parameter.isRuntime, !graph.solver.holds(argument.condition, given: binding.condition) {
      fail(
        .unsupportedDeclaration, "the runtime \(subject) exists only in some configurations", at: parameter.location,
        fix: "write an 'init' for each branch of the '#if'")
    }
    if declaration.specifiers.contains(.autoclosure), let function = graph.types.function(type) {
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
      return fail(
        .invalidOption, "'\(binding.title)' has no parameter '\(word.text)' for 'using:' to fill", at: word.location,
        fix: names.isEmpty ? "remove it from 'using:'" : OptionReader.suggestion(for: word.text, among: names))
    }
    for position in positions {
      let parameter = binding.parameters[position]
      if parameter.isRuntime || parameter.choice != nil {
        fail(
          .invalidOption,
          "'\(word.text)' is \(parameter.isRuntime ? "in both 'runtime:' and 'using:'" : "in 'using:' twice")",
          at: word.location, fix: "keep one of them")
      } else if case .defaultValue = choice.value, parameter.defaultValue == nil {
        fail(
          .invalidOption, "parameter '\(word.text)' of '\(binding.title)' has no default value to keep",
          at: choice.location,
          fix: "give it one, or name a binding here")
      } else if case .requirement = parameter.role, !choice.value.namesBinding {
        fail(
          .invalidOption, "a factory's '\(word.text)' can only be given a binding", at: choice.location,
          fix: "write the name of a binding")
      } else if case .literal(let text) = choice.value, !fits(literal: text, parameter.type) {
        fail(
          .invalidOption, "parameter '\(word.text)' is '\(graph.describe(parameter.type))', and can't be \(text)",
          at: choice.location,
          fix: text.hasPrefix("\"")
            ? "to name a binding, remove the quotes" : "write a value of that type, or a binding's name")
      }
      binding.parameters[position].choice = (choice.value, choice.location)
    }
    if case .expression(let text, _) = choice.value { binding.markedEffects.formUnion(Effects(markedIn: text)) }
  }

  /// False only where the compiler is sure to refuse it.
  private func fits(literal text: String, _ type: TypeID) -> Bool {
    if text == "nil", case .optional = graph.types.canonicalForm(type) { return true }
    let inner = graph.types.unwrapped(type)
    guard let symbol = graph.types.symbol(of: inner) else { return graph.resolver.isGeneric(inner) }
    guard symbol.kind == .external else {
      // Only a type that says so, or a protocol that a literal's own type may conform to, takes a literal.
      let ancestors = graph.names.ancestors(of: symbol)
      let adopted = graph.sources.externals.values.contains {
        KnownTypes.plain.contains($0.name) && graph.names.ancestors(of: $0).contains(symbol)
      }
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

extension Effects {
  /// Those that `try` and `await` mark in an expression, outside its closures.
  init(markedIn text: String) {
    self = []
    let tokens = SourceScanner.tokens(in: Array(text.utf8), path: "")
    var depth = 0
    for (token, next) in zip(tokens, tokens.dropFirst()) {
      depth += token.kind == .leftBrace ? 1 : token.kind == .rightBrace ? -1 : 0
      guard depth == 0, token.kind == .word else { continue }
      if token.text == "await" { insert(.async) }
      if token.text == "try", next.kind != .question, next.kind != .exclamation { insert(.throws) }
    }
  }
}
