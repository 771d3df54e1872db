// What can be told of the options of a declaration that gets no binding. Nothing here reports a fault.
extension Blueprint {
  func word(for label: BindingOptions.Label) -> String? {
    annotation.option(label).flatMap { OptionReader.word($0.value) }
  }

  /// Canonical, and without optionals.
  func types(in labels: [BindingOptions.Label], of program: Program) -> [TypeID] {
    writtenTypes(in: labels, of: program).map(program.types.unwrapped)
  }

  func writtenTypes(in labels: [BindingOptions.Label], of program: Program) -> [TypeID] {
    labels.flatMap { label in
      syntax(in: label).compactMap { try? program.resolver.resolve($0, in: scope(of: label)) }
    }
  }

  /// What the options with an unknown label would name, if they were an `into:` or a `decorates:`.
  func typesOfUnknownOptions(in program: Program) -> [TypeID] {
    let values = annotation.options.filter { BindingLabel(rawValue: $0.label) == nil }.map(\.value)
    let written = values.flatMap { [$0] + OptionReader.items($0) }.compactMap(\.typeSyntax)
    return written.compactMap { try? program.resolver.resolve($0, in: scope) }.map(program.types.unwrapped)
  }

  private func syntax(in label: BindingOptions.Label) -> [TypeSyntax] {
    guard let value = annotation.option(label)?.value else { return [] }
    let items = OptionReader.items(value)
    guard label == .into else { return items.compactMap(\.typeSyntax) }
    // `[P]` is one array, and `[[P], [K: Q]]` two collections.
    return (items.count > 1 ? items : [value]).compactMap(\.typeSyntax)
  }
}

extension OptionValue {
  /// The type that it spells, where brackets make an array or a dictionary.
  fileprivate var typeSyntax: TypeSyntax? {
    switch form {
    case .type(let type): return type
    case .list(let items) where items.count == 1: return items[0].typeSyntax.map(TypeSyntax.array)
    case .pairs(let pairs) where pairs.count == 1:
      guard let key = pairs[0].key.typeSyntax, let value = pairs[0].value.typeSyntax else { return nil }
      return .dictionary(key: key, value: value)
    default: return nil
    }
  }
}
