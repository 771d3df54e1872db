// Why a type has no sample. Each reason completes a sentence that ends in "because".
extension Conformance.Obstacle {
  static func noSample(of type: String) -> Self { Self(reason: "it needs a '\(type)', which has none") }

  static func notAValueType(_ type: String) -> Self {
    Self(reason: "'\(type)' isn't a scanned struct or enum that the file can see")
  }

  static func binding(_ symbol: Symbol) -> Self {
    Self(reason: "'\(symbol.qualifiedName)' is a binding, and may be live")
  }

  static func holdsItself(_ symbol: Symbol) -> Self { Self(reason: "each '\(symbol.qualifiedName)' needs another") }

  static func noConstructor(of symbol: Symbol) -> Self {
    let missing =
      symbol.kind == .declared(.enum)
      ? "case that is always there"
      : "visible initializer that can't fail, has no effects and takes only plain arguments"
    return Self(reason: "'\(symbol.qualifiedName)' has no \(missing)")
  }

  static func unownedProperty(_ property: String, in symbol: Symbol) -> Self {
    Self(reason: "'\(symbol.qualifiedName).\(property)' is 'unowned', and nothing would keep its sample alive")
  }

  static func untypedProperty(_ property: String, in symbol: Symbol) -> Self {
    Self(reason: "the type of '\(symbol.qualifiedName).\(property)' isn't written out")
  }

  static func irregularProperty(_ property: String, in symbol: Symbol) -> Self {
    let name = "'\(symbol.qualifiedName).\(property)'"
    return Self(reason: "\(name) is under '#if', or has a wrapper or an 'init' accessor, and no 'init' is written out")
  }

  static func computedInitialValue(of property: String, in symbol: Symbol) -> Self {
    Self(
      reason: "'\(symbol.qualifiedName).\(property)' starts with a value that is neither a literal nor an enum's case")
  }
}

extension Diagnostic {
  static func noSample(of type: String, because reason: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(type)' has no sample, because \(reason)", at: location,
      fix: "take it out of 'samples:', and write its 'static func sample' in an extension")
  }

  static func sampleIsTaken(in symbol: Symbol, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'\(symbol.qualifiedName)' has a static member called 'sample' already", at: location,
      fix: "remove that member, or take '\(symbol.qualifiedName)' out of 'samples:'")
  }
}
