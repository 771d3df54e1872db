// What views read from SwiftUI's environment.
extension Parser {
  /// Records the property at the current `var` if one of its wrappers reads the environment. The token stays as it is.
  mutating func recordEnvironmentRead() {
    let keyword = token
    defer { token = keyword }
    for span in attributes where mayReadEnvironment(span) {
      token = keyword
      // The compiler explains a property that can't be read.
      if let read = try? parseEnvironmentRead(through: span) { file.environmentReads.append(read) }
    }
  }

  /// `\.analytics` or `\EnvironmentValues.analytics`, as the names of the properties.
  mutating func parseEnvironmentKeyPath() throws(ScanFault) -> [String] {
    try expect(.backslash, "a key path")
    if isSpelt("SwiftUI"), take(.word), !take(.dot), !takeModuleSelector() { throw expected("'.EnvironmentValues'") }
    if isSpelt("EnvironmentValues") { advance() }
    var names: [String] = []
    repeat {
      try expect(.dot, "a dot and a property of 'EnvironmentValues'")
      names.append(try takeName("a property's name"))
    } while token.kind == .dot
    return names
  }

  private mutating func mayReadEnvironment(_ span: AttributeSpan) -> Bool {
    lexer.text.has("Environment", at: span.nameStart) || lexer.text.has("SwiftUI", at: span.nameStart)
  }

  private mutating func parseEnvironmentRead(through span: AttributeSpan) throws(ScanFault) -> EnvironmentRead? {
    advance()
    let propertyName = try takeName("the property's name")
    let propertyType = take(.colon) ? try parseType() : nil
    let wrapper = name(of: span)
    let source: EnvironmentRead.Source?
    switch wrapper {
    case "Environment", "SwiftUI.Environment": source = try parseEnvironmentArgument(of: span)
    case "EnvironmentObject", "SwiftUI.EnvironmentObject":
      let type = propertyType == nil ? try parseGenericArgument(of: span) : propertyType
      source = type.map(EnvironmentRead.Source.object)
    default: source = nil
    }
    guard let source else { return nil }
    return EnvironmentRead(
      source: source, wrapper: wrapper, propertyName: propertyName, propertyType: propertyType,
      location: lines.location(at: span.nameStart - 1), parent: scope.type, condition: condition)
  }

  private mutating func parseEnvironmentArgument(of span: AttributeSpan) throws(ScanFault) -> EnvironmentRead.Source? {
    guard let arguments = span.arguments else { return nil }
    token = Token(end: arguments.lowerBound + 1)
    advance()
    if token.kind == .backslash { return .keyPath(try parseEnvironmentKeyPath()) }
    let type = try parseType()
    return takeDotSelf() ? .object(type) : nil
  }

  /// `Library` in `@EnvironmentObject<Library>`.
  private mutating func parseGenericArgument(of span: AttributeSpan) throws(ScanFault) -> TypeSyntax? {
    token = Token(end: span.nameEnd)
    advance()
    return token.kind == .less ? try parseGenericArguments().first : nil
  }
}
