import DIGenCore

// What the importers ask about types.
extension Codebase {
  /// The type that the tokens spell, unless it depends on a generic parameter of the code around them.
  func concreteType(_ range: Range<Int>, at place: Place) -> TypeID? {
    let ofOwners = program.names.owners(of: place.scope).flatMap(\.declarations).compactMap(typeDeclaration)
    let generics =
      (place.declaration?.function?.generics.parameters ?? []) + ofOwners.flatMap { $0.type?.generics.parameters ?? [] }
    guard !range.contains(where: { generics.contains(place.list.word($0)) }), !startsWithValue(range, at: place),
      let type = type(range, at: place)
    else { return nil }
    // The scanner doesn't list a subscript, so any unknown name there may be its generic parameter.
    let mayBeSubscripts = place.declaration?.type != nil && program.types.symbol(of: type)?.kind == .external
    let isAnyConformer = place.owner?.kind == .declared(.protocol) && range.contains { place.list.word($0) == "Self" }
    return program.resolver.isGeneric(type) || mayBeSubscripts || isAnyConformer ? nil : type
  }

  /// The type's name, and then those of the typealiases that are written with it, however indirectly.
  func names(ofType name: String) -> [String] {
    var names = [name]
    var position = 0
    while position < names.count {
      names += (aliasesByWord[names[position]] ?? []).subtracting(names).sorted()
      position += 1
    }
    return names
  }

  /// Where the type may be meant, by any of its `names(ofType:)`.
  func mentionsOfType(named name: String) -> [Place] { names(ofType: name).flatMap(mentions) }

  func isNoncopyable(_ type: TypeID) -> Bool {
    let declarations = program.types.symbol(of: program.types.unwrapped(type))?.declarations ?? []
    return declarations.compactMap(typeDeclaration).contains { declaration in
      let list = declaration.file.list
      let head = declaration.nameToken..<(declaration.brace ?? declaration.nameToken)
      return head.contains { list.word($0) == "Copyable" && list.spelling($0 - 1) == "~" }
    }
  }

  /// In `serviceType.self`, the first word is a variable.
  private func startsWithValue(_ range: Range<Int>, at place: Place) -> Bool {
    let first = range.lowerBound
    guard place.list.kind(first) == .word, !place.list.isCapitalized(first) else { return false }
    return !origins(ofBareName: place.list.word(first), at: place.moved(to: first)).isEmpty
  }

  /// As in `Cache.self`, where only the compiler knows that `Cache<Int>` is meant.
  func lacksGenericArguments(_ type: TypeID) -> Bool {
    guard let symbol = program.types.symbol(of: type), symbol.kind != .declared(.protocol) else { return false }
    return symbol.isGeneric && program.resolver.genericArguments(of: type).isEmpty
  }

  /// The same text for one type however it is spelt. It has no module, since a test may not know the app's name.
  func identity(of type: TypeID) -> String { program.identity(of: type) }

  /// As code has to spell it.
  func text(for type: TypeID) -> String { TypeSpeller(table: program.types, isForCode: true).text(type) }

  func parameterText(for type: TypeID?) -> String {
    guard let type else { return "" }
    return (program.types.function(type) == nil ? "" : "@escaping ") + text(for: type)
  }

  /// The sources show that each of its values is an object.
  func isSurelyReference(_ type: TypeID) -> Bool {
    let types = program.types
    let symbols = types.members(of: types.canonical(types.unwrapped(type))).compactMap(types.symbol)
    let classBounds: Set = ["AnyObject", "NSObject", "NSObjectProtocol", "ObservableObject", "Actor"]
    return symbols.flatMap(family).contains { symbol in
      symbol.kind == .declared(.class) || symbol.kind == .declared(.actor)
        || symbol.kind == .external && classBounds.contains(symbol.name)
    }
  }
}

extension Program {
  /// The same text for one type in any program of these modules.
  func identity(of type: TypeID) -> String {
    TypeSpeller(table: types, rootName: \.name).text(types.canonical(type))
  }
}
