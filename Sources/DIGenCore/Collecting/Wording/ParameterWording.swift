// Parameters that the container can't pass, and entries of `using:` that fit none.
extension Diagnostic {
  private static let callFromProvider = "call it from a '// @Provides' function"

  static func unpassable(_ parameter: Parameter, of title: String) -> Diagnostic {
    let word = parameter.specifiers.contains(.inout) ? "inout" : "isolated"
    return Diagnostic(
      .unsupportedDeclaration, "the container can't pass the '\(word)' parameter '\(parameter.title)' of '\(title)'",
      at: parameter.location, fix: "remove '\(word)', or \(callFromProvider)")
  }

  static func variadic(_ parameter: Parameter, of title: String) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration, "the container can't pass the variadic parameter '\(parameter.title)' of '\(title)'",
      at: parameter.location, fix: "take an array, or \(callFromProvider)")
  }

  static func conditionalRuntimeParameter(_ parameter: Parameter, of title: String) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration,
      "the runtime parameter '\(parameter.title)' of '\(title)' exists only in some configurations",
      at: parameter.location, fix: "write an 'init' for each branch of the '#if'")
  }

  static func nothingToFill(_ word: Word, of title: String, among names: [String]) -> Diagnostic {
    let fix = names.isEmpty ? "remove it from 'using:'" : Spelling.suggestion(for: word.text, among: names)
    return Diagnostic(
      .invalidOption, "'\(title)' has no parameter '\(word.text)' for 'using:' to fill", at: word.location, fix: fix)
  }

  static func filledTwice(_ word: Word, isRuntime: Bool) -> Diagnostic {
    let places = isRuntime ? "in both 'runtime:' and 'using:'" : "in 'using:' twice"
    return Diagnostic(.invalidOption, "'\(word.text)' is \(places)", at: word.location, fix: "keep one of them")
  }

  static func noDefaultToKeep(_ word: Word, of title: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "parameter '\(word.text)' of '\(title)' has no default value to keep", at: location,
      fix: "give it one, or name a binding here")
  }

  static func dottedDefault(_ word: Word, of title: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .defaultKept, "'.default' makes parameter '\(word.text)' of '\(title)' keep its default value", at: location,
      fix: "to keep it, remove the dot; to pass the static member 'default', write its type in front of the dot")
  }

  static func valueForRequirement(_ word: Word, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "a factory's '\(word.text)' can only be given a binding", at: location,
      fix: "write the name of a binding")
  }

  static func unfitLiteral(_ text: String, for word: Word, of type: String, at location: SourceLocation) -> Diagnostic {
    var fix = "write a value of that type, or a binding's name"
    if text.hasPrefix("\"") { fix = "to name a binding, remove the quotes" }
    return Diagnostic(
      .invalidOption, "parameter '\(word.text)' is '\(type)', and can't be \(text)", at: location, fix: fix)
  }
}
