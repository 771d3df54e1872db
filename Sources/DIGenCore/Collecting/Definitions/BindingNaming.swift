/// The rules that give a binding its name.
package enum BindingNaming {
  static func given(_ text: String, origin: BindingName.Origin) -> BindingName {
    BindingName(text: text, capitalized: Identifier.capitalized(text), origin: origin)
  }

  /// Nil if the provider's name says nothing of what it gives.
  package static func provider(_ name: String) -> BindingName? {
    var result = given(name, origin: .declaration)
    for prefix in ["make", "create", "provide"] where name.hasPrefix(prefix) {
      let rest = String(name.dropFirst(prefix.count))
      guard rest.first?.isUppercase ?? true else { continue }
      result = BindingName(text: Identifier.lowerCamelCased(rest), capitalized: rest, origin: .declaration)
    }
    return ["", "shared", "default", "standard", "live"].contains(result.text) ? nil : result
  }

  package static func derived(fromPath path: [String]) -> BindingName {
    var joined = path.count == 1 ? path[0] : path.map(Identifier.capitalized).joined()
    if joined.hasSuffix("Protocol"), joined != "Protocol" { joined.removeLast("Protocol".count) }
    return BindingName(
      text: Identifier.lowerCamelCased(joined), capitalized: Identifier.capitalized(joined), origin: .type)
  }

  /// Nil for a type with no name of its own: a composition, a tuple or a function.
  static func derived(from type: TypeSyntax) -> BindingName? {
    switch type {
    case .named(let components):
      let path = components.map(\.name)
      switch (path.last, components.last?.arguments ?? []) {
      case ("Optional", let arguments) where arguments.count == 1: return derived(from: arguments[0])
      case ("Array", let arguments) where arguments.count == 1: return derived(from: .array(arguments[0]))
      case ("Dictionary", let arguments) where arguments.count == 2:
        return derived(from: .dictionary(key: arguments[0], value: arguments[1]))
      default: return path == ["Self"] ? nil : derived(fromPath: path)
      }
    case .existential(let inner), .optional(let inner), .implicitlyUnwrapped(let inner): return derived(from: inner)
    case .array(let element): return derived(from: element).map { derived(fromPath: ["All", $0.capitalized]) }
    case .dictionary(_, let value): return derived(from: value).map { derived(fromPath: [$0.capitalized, "ByKey"]) }
    case .metatype(let base, _): return derived(from: base).map { derived(fromPath: [$0.capitalized, "Type"]) }
    default: return nil
    }
  }

  /// For a type that was never written as a binding's, with its generic arguments first: `userRepository`.
  package static func derived(from type: TypeID, in types: TypeTable, spelledOut: Bool = false) -> BindingName {
    func words(_ type: TypeID) -> [String] {
      switch types[type] {
      case .nominal(let symbol, let outer, let arguments):
        arguments.flatMap(words) + (outer.map { words($0) + [symbol.name] } ?? symbol.path)
      case .array(let element): ["All"] + words(element)
      case .dictionary(_, let value): words(value) + ["ByKey"]
      case .composition(let parts): parts.map { derived(fromPath: words($0)).capitalized }
      case let form: form.parts.flatMap(words)
      }
    }
    let path = words(type)
    return derived(fromPath: (path.isEmpty ? ["Void"] : path) + (spelledOut ? ["Protocol"] : []))
  }

  /// `userCache`, for `cache` and `User`.
  static func prefixed(_ name: BindingName, by arguments: [TypeID], in types: TypeTable) -> BindingName {
    let start = arguments.map { derived(from: $0, in: types).capitalized }.joined()
    return BindingName(
      text: Identifier.lowerCamelCased(start) + name.capitalized, capitalized: start + name.capitalized,
      origin: name.origin)
  }

  /// For a binding that a template makes. Integers go last, since no name starts with a digit: `floatRing4`.
  static func instance(_ name: BindingName, with arguments: [TypeID], in types: TypeTable) -> BindingName {
    let typeArguments = arguments.filter { types[$0].integer == nil }
    let start = typeArguments.isEmpty ? name : prefixed(name, by: typeArguments, in: types)
    return suffixed(start, by: arguments.compactMap { types[$0].integer })
  }

  /// The same for one whose usual name is taken. It says all that tells its arguments from others: `optionalUserCache`.
  static func distinctInstance(_ name: BindingName, with arguments: [TypeID], in program: Program) -> BindingName {
    let types = program.types
    let words = arguments.filter { types[$0].integer == nil }.flatMap { distinctWords(for: $0, in: program) }
    let start = words.map(Identifier.capitalized).joined()
    let prefixed = BindingName(
      text: Identifier.lowerCamelCased(start) + name.capitalized, capitalized: start + name.capitalized,
      origin: name.origin)
    return suffixed(words.isEmpty ? name : prefixed, by: arguments.flatMap(types.integers))
  }

  /// The words of a type, without its integers.
  static func distinctWords(for type: TypeID, in program: Program) -> [String] {
    func words(_ type: TypeID) -> [String] { distinctWords(for: type, in: program) }
    switch program.types[type] {
    case .nominal(let symbol, let outer, let arguments):
      let module = tellingModule(of: symbol.root, in: program).map { [$0] } ?? []
      return arguments.flatMap(words) + (outer.map { words($0) + [symbol.name] } ?? module + symbol.path)
    case .optional(let wrapped): return ["Optional"] + words(wrapped)
    case .array(let element): return ["All"] + words(element)
    case .dictionary(let key, let value): return words(value) + ["By"] + words(key)
    case .metatype(let base, _): return words(base) + ["Type"]
    case .tuple(let elements): return elements.flatMap { [$0.label].compactMap { $0 } + words($0.type) } + ["Tuple"]
    case .function(let function):
      var marks = function.attributes.filter(Identifier.isOrdinary)
      if function.effects.contains(.async) { marks.append("Async") }
      if function.effects.contains(.throws) { marks.append("Throwing") }
      return marks + function.parameters.flatMap { words($0.type) } + ["To"] + words(function.result)
    case let form: return form.parts.flatMap(words)
    }
  }

  /// The name of a dependency's module, if another module has a type of the same name.
  static func tellingModule(of symbol: Symbol, in program: Program) -> String? {
    let modules = program.sources.modules
    guard let own = symbol.module else { return symbol.qualifier }
    let hasNamesake = modules.indices.contains { $0 != own && modules[$0].topLevel[symbol.name] != nil }
    return hasNamesake && modules[own].role != .main ? modules[own].name : nil
  }

  /// `grid2x3`, or `offsetMinus1`.
  static func suffixed(_ name: BindingName, by integers: [Int]) -> BindingName {
    let end = integers.map { $0 < 0 ? "Minus\($0.magnitude)" : "\($0)" }.joined(separator: "x")
    return BindingName(text: name.text + end, capitalized: name.capitalized + end, origin: name.origin)
  }

  /// The name of an `as:` type whose usual one is taken: with its `Protocol`, or with all of a composition's parts.
  static func spelledOut(_ type: TypeSyntax) -> BindingName? {
    switch type {
    case .existential(let inner): return spelledOut(inner)
    case .composition(let parts): return derived(fromPath: parts.compactMap { derived(from: $0)?.capitalized })
    case .named(let components) where components.last?.name.hasSuffix("Protocol") == true:
      return derived(fromPath: components.map(\.name) + ["Protocol"])
    default: return nil
    }
  }

  /// The name for one of several `as:` types, which can't all have the binding's own.
  static func forOneOfSeveral(own: BindingName?, type: BindingName) -> BindingName {
    guard let own else { return type }
    guard own.origin == .option else {
      return BindingName(text: type.text, capitalized: type.capitalized, origin: .type, alternative: own.text)
    }
    return BindingName(
      text: own.text + type.capitalized, capitalized: own.capitalized + type.capitalized, origin: .option,
      alternative: own.text)
  }
}
