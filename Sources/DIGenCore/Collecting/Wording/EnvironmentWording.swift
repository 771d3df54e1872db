// What can be wrong with one binding's `environment:`.
extension Diagnostic {
  static func notAnEnvironment(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'environment:' takes 'true', 'false' or a key path", at: location,
      fix: "write 'environment: true' for an observable class, or a key path such as 'environment: \\.analytics'")
  }

  /// `cause` is the option that keeps the binding from being shared.
  static func environmentNeedsSharedBinding(cause: BindingOptions.Label, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .invalidOption, "'environment:' needs a shared binding, so that every view gets the same instance", at: location,
      fix: "remove '\(cause.rawValue):', or write 'environment: false' and supply each instance by hand")
  }

  static func notObservable(_ offer: Offer, in program: Program, at location: SourceLocation) -> Diagnostic {
    let type = program.describe(offer.type)
    let name = Identifier.escaped(offer.name.text)
    var fix = "add a property '\(name)' to 'EnvironmentValues', and write 'environment: \\.\(name)' as its key path"
    if program.types.symbol(of: program.types.unwrapped(offer.type))?.kind == .declared(.class) {
      fix = "mark '\(type)' '@Observable', or make it an 'ObservableObject'; or " + fix
    }
    return Diagnostic(
      .invalidOption,
      "'environment: true' needs an '@Observable' class or an 'ObservableObject', and '\(type)' is neither",
      at: location, fix: fix)
  }

  static func keyPathForSeveralTypes(_ option: EnvironmentOption, of binding: Definition) -> Diagnostic {
    let names = binding.offers.map { "'\($0.name.text)'" }.joined(separator: " or ")
    return Diagnostic(
      .invalidOption,
      "'\(binding.title)' is bound as several types, and '\(option.spelling)' doesn't say which it takes",
      at: option.place.location,
      fix: "call the property \(names), or move 'environment:' to a '// @Provides' function that returns that type")
  }

  static func hiddenEnvironmentProperty(_ name: String, isInMainModule: Bool, at location: SourceLocation) -> Diagnostic
  {
    Diagnostic(
      .inaccessible, "the container can't see the property '\(name)' of 'EnvironmentValues'", at: location,
      fix: "make that property \(isInMainModule ? "internal" : "'public'")")
  }
}
