/// Whether a value of some type can be copied, as far as the sources show.
enum Copyability: Comparable {
  case copyable, unknown, noncopyable
}

extension Program {
  func copyability(of type: TypeID) -> Copyability {
    switch types.canonicalForm(type) {
    case .nominal(let symbol, _, let arguments): copyability(of: symbol, arguments: arguments)
    case .optional(let wrapped): copyability(of: wrapped)
    case .composition(let members): members.map(copyability).max() ?? .copyable
    case .verbatim(let text): text.hasPrefix("~") ? .noncopyable : .copyable
    case .member: .unknown
    default: .copyable
    }
  }

  /// Whether it may be noncopyable or nonescapable, so that a mock couldn't keep it in its record of calls.
  func isUnstorable(_ type: TypeID) -> Bool {
    types.contains(type) { form in
      if case .verbatim = form { return true }
      guard case .nominal(let symbol, _, _) = form, symbol.kind != .declared(.protocol) else { return false }
      if symbol.kind == .external {
        return KnownTypes.nonescapable.contains(symbol.name) || KnownTypes.noncopyable.contains(symbol.name)
      }
      return symbol.declarations.contains { sources[$0]?.inherited.contains(where: \.isSuppression) == true }
    }
  }

  private func copyability(of symbol: Symbol, arguments: [TypeID]) -> Copyability {
    let ofArguments = arguments.map(copyability).max() ?? .copyable
    if symbol.kind == .external {
      if symbol.name == "InlineArray" || symbol.name == "Result" { return ofArguments }
      if KnownTypes.noncopyable.contains(symbol.name) { return .noncopyable }
      let isKnown = KnownTypes.isStandard(symbol.root.name) || KnownTypes.foundation.contains(symbol.root.name)
      return isKnown ? .copyable : .unknown
    }
    let suppressesCopying = symbol.declarations.contains {
      sources[$0]?.inherited.contains(.verbatim("~Copyable")) == true
    }
    guard suppressesCopying, symbol.kind != .declared(.protocol) else { return .copyable }
    // A generic type may become copyable in an extension, wherever its arguments are.
    let isConditional = names.ancestors(of: symbol).contains { $0.kind == .external && $0.name == "Copyable" }
    return isConditional ? ofArguments : .noncopyable
  }
}

extension ParameterSpecifiers {
  /// With one of these, Swift never copies the argument by itself.
  static let ownership: ParameterSpecifiers = [.borrowing, .consuming]
}
