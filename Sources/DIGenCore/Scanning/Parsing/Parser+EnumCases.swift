extension Parser {
  /// Records the cases of the declaration at the current token, and stays at that token.
  mutating func recordEnumCases() {
    guard let type = scope.type else { return }
    let keyword = token
    defer { token = keyword }
    let header = makeHeader()
    advance()
    do {
      repeat { file.enumCases.append(try parseEnumCase(header: header)) } while take(.comma)
    } catch {
      file.types[type].hasUnreadMembers = true
    }
  }

  private mutating func parseEnumCase(header: DeclarationHeader) throws(ScanFault) -> EnumCaseDeclaration {
    var declaration = EnumCaseDeclaration(name: try takeName("the case's name"), header: header, parent: scope.type)
    if take(.leftParen) {
      while !take(.rightParen) {
        declaration.values.append(try parseAssociatedValue())
        if token.kind != .rightParen { try expect(.comma, "',' or ')'") }
      }
    }
    if take(.equals) {
      repeat { skip() } while token.kind != .comma && !isAtEndOfDeclaration()
    }
    return declaration
  }

  private mutating func parseAssociatedValue() throws(ScanFault) -> ParameterDeclaration {
    var list = TypeList(start: token.start)
    let location = lines.location(at: token.start)
    let hasLabel = !isSpelt("_")
    takeElementLabel(into: &list)
    let name = list.labels[0]
    var value = ParameterDeclaration(
      label: hasLabel ? name : nil, name: name ?? "_", location: location, type: try parseParameterType().type)
    if take(.equals) { value.defaultValue = try parseInitialValue(inParameters: true) }
    return value
  }
}
