import DIGenCore

extension Codebase {
  /// Where a class inherits from the type, even one inside a function.
  func subclassing(of type: Symbol) -> Place? {
    let scanned = subclasses(of: type).first?.declarations.first.flatMap(typeDeclaration)
    return scanned?.place ?? localSubclassing(of: type)
  }

  /// The scanner doesn't list a class that is declared inside a function, so this goes by the tokens.
  func localSubclassing(of type: Symbol) -> Place? {
    guard type.kind == .declared(.class) else { return nil }
    return mentionsOfType(named: type.name).first { mention in
      let list = mention.list
      let colon = list.startOfChain(endingAt: mention.index) - 1
      guard list.kind(colon) == .colon else { return false }
      let head = list.startOfStatement(at: colon)..<colon
      let keyword = list.outermost(in: head).first { list.word($0) == "class" && list.isCapitalized($0 + 1) }
      return keyword != nil && mention.declaration?.nameToken != keyword.map { $0 + 1 } && symbol(at: mention) == type
    }
  }
}
