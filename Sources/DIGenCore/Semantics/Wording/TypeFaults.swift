// What the user is told about a type that DIGen can't work out.
extension PropertyDeclaration {
  func unknownTypeFault(at location: SourceLocation) -> Diagnostic {
    let keyword = isConstant ? "let" : "var"
    return Diagnostic(
      .unsupportedDeclaration, "DIGen can't tell the type of '\(name)' from its value", at: location,
      fix: "write the type: '\(keyword) \(name): SomeType = …'")
  }
}

extension TypeResolver.Failure {
  func diagnostic(at location: SourceLocation) -> Diagnostic {
    switch self {
    case .opaque:
      Diagnostic(
        .unsupportedDeclaration, "the container can't name a 'some' type", at: location,
        fix: "write 'any' in place of 'some', or a concrete type")
    case .tooDeep:
      Diagnostic(
        .limit, "this type is nested more than \(TypeResolver.maximumDepth) levels deep, typealiases included",
        at: location, fix: "wrap a part of it in a struct")
    }
  }
}

extension Diagnostic {
  static func inheritanceTooDeep(_ name: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .limit,
      "'\(name)' inherits through more than \(InheritanceDepth.maximum) levels, which is the most that DIGen follows",
      at: location, fix: "shorten the chain, or leave its files out of DIGen's inputs")
  }
}
