extension Program {
  /// Nil for a type that has no obvious nothing.
  func emptyValue(of type: TypeID, writtenIn file: Int) -> EmptyValue? {
    switch types.canonicalForm(type) {
    case .optional: return .nil
    case .array: return .array
    case .dictionary: return .dictionary
    case .tuple(let elements):
      let values = elements.compactMap { emptyValue(of: $0.type, writtenIn: file) }
      return values.count == elements.count ? .tuple(values) : nil
    case .nominal(let symbol, nil, let arguments) where symbol.kind == .external && symbol.parent == nil:
      return emptyValue(of: symbol.name, arguments: arguments, writtenIn: file)
    default: return nil
    }
  }

  private func emptyValue(of name: String, arguments: [TypeID], writtenIn file: Int) -> EmptyValue? {
    func generic(_ name: String, of module: String?, _ arguments: [TypeID]) -> TypeID {
      let symbol = Symbol(name: name, parent: nil)
      symbol.qualifier = module
      return types.intern(.nominal(symbol, outer: nil, arguments: arguments))
    }
    let combine = sources.files[file].imports.first { $0.module.hasSuffix("Combine") }?.module
    switch (name, arguments.count) {
    case ("String", 0), ("Substring", 0): return .string
    case ("Bool", 0): return .false
    case ("Duration", 0): return .duration
    case ("Data", 0), ("IndexSet", 0): return .plainInstance
    case ("Set", 1), ("ContiguousArray", 1), ("ArraySlice", 1): return .array
    case ("AsyncStream", 1): return .stream(nil)
    // Only a stream of any error can be made.
    case ("AsyncThrowingStream", 2): return types.symbol(of: arguments[1])?.name == "Error" ? .stream(nil) : nil
    case ("AsyncSequence", 2) where types.symbol(of: arguments[1])?.name == "Never":
      return .stream(generic("AsyncStream", of: "_Concurrency", [arguments[0]]))
    case ("AsyncSequence", 2) where types.symbol(of: arguments[1])?.name == "Error":
      return .stream(generic("AsyncThrowingStream", of: "_Concurrency", arguments))
    case ("AnyPublisher", 2): return .anyPublisher(empty: generic("Empty", of: combine, arguments))
    case ("Publisher", 2): return .instance(generic("Empty", of: combine, arguments))
    default: return KnownTypes.integers.contains(name) || KnownTypes.fractions.contains(name) ? .zero : nil
    }
  }
}
