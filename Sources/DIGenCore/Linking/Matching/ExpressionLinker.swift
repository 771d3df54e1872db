/// Looks up the names in the expressions of a binding's `using:`. Each binding that one names becomes a need.
struct ExpressionLinker {
  private let binding: WiredBinding
  private let resolver: NeedResolver
  private var parameters: [Parameter]

  private var index: AccessorIndex { resolver.index }
  private var program: Program { resolver.program }

  /// The binding's parameters with their expressions understood, and then one for each binding that those name.
  static func parameters(of binding: WiredBinding, resolver: NeedResolver) -> [Parameter] {
    var linker = ExpressionLinker(binding: binding, resolver: resolver, parameters: binding.links.parameters)
    for (position, parameter) in binding.links.parameters.enumerated() {
      guard case (.expression(let text, let name), let location)? = parameter.choice else { continue }
      if let name, linker.isBinding(name, for: parameter, writtenAs: text) {
        linker.parameters[position].choice = (.binding(name: name), location)
      } else {
        let value = linker.value(of: text, at: location)
        linker.parameters[position].writtenValue = value
      }
    }
    return linker.parameters
  }

  /// `.info` is an enum's case, even if some binding of another type happens to be called `info`.
  private func isBinding(_ name: String, for parameter: Parameter, writtenAs text: String) -> Bool {
    if !text.hasPrefix("."), name.first?.isUppercase != true { return true }
    let type = program.types.unwrapped(parameter.type)
    let isOpen = program.types.function(type) != nil || program.types.symbol(of: type)?.kind == .declared(.protocol)
    return index.accessors(named: name, from: binding.container).contains {
      isOpen || program.types.accepted(by: parameter.type).contains(program.types.canonical($0.type))
    }
  }

  private mutating func value(of text: String, at location: SourceLocation) -> SourceValue {
    let bytes = Array(text.utf8)
    let tokens = SourceScanner.tokens(in: bytes, path: "")
    var parts: [SourceValue.Part] = []
    var copied = 0
    for (position, token) in tokens.enumerated() where token.kind == .word {
      let (previous, next) = (
        position > 0 ? tokens[position - 1].kind : .end, tokens.dropFirst(position + 1).first?.kind
      )
      let isLabel = next == .colon && [.leftParen, .comma].contains(previous)
      // Inside a closure a name may be a local's.
      let before = tokens[..<position]
      let isInClosure = before.count { $0.kind == .leftBrace } > before.count { $0.kind == .rightBrace }
      guard previous != .dot, previous != .backslash, !isLabel,
        let part = type(named: token.text)
          ?? (isInClosure || next == .leftParen ? nil : mention(of: token.text, at: location))
      else { continue }
      parts += [.text(String(decoding: bytes[copied..<token.range.lowerBound], as: UTF8.self)), part]
      copied = token.range.upperBound
    }
    return SourceValue(parts: parts + [.text(String(decoding: bytes[copied...], as: UTF8.self))])
  }

  /// A scanned type may need its module's name, or that of the type around it, in the output.
  private func type(named name: String) -> SourceValue.Part? {
    guard name.utf8.first?.isCapital == true, let scope = binding.definition.callee?.scope else { return nil }
    let symbol = program.names.symbol(at: [name], from: scope)
    return symbol.module == nil || symbol.parent?.isGeneric == true ? nil : .type(program.types.nominal(symbol))
  }

  private mutating func mention(of name: String, at location: SourceLocation) -> SourceValue.Part? {
    let namesakes = index.accessors(named: name, from: binding.container) + index.lastResorts(from: binding.container)
    guard let accessor = namesakes.first(where: { $0.name.text == name }) else { return nil }
    var parameter = Parameter(role: .mention, name: name, type: accessor.type, location: location)
    parameter.choice = (.binding(name: name), location)
    parameters.append(parameter)
    return .mention(parameters.count - 1)
  }
}

extension Parameter {
  var hasExpression: Bool { if case .expression? = choice?.value { true } else { false } }
}
