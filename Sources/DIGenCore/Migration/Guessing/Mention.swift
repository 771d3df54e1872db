import DIGenCore

/// A use of a name in code, as far as tokens can tell.
struct Mention: Sendable {
  enum Use: Sendable {
    case read, assignment
    /// `T(…)`, `T.init(…)` or `x: T = .init(…)`.
    case call(hasArguments: Bool)
  }

  /// The kind of member that it stands in.
  enum Context: Sendable {
    case staticStorage
    /// An instance's stored property or initializer.
    case instanceSetUp
    case other
  }

  var use: Use
  /// The dotted names that lead to it, then its own. In `x: T = .shared`, `T` leads to it.
  var path: [String]
  var location: SourceLocation
  /// The type or extension around it, as an index into the file's `types`.
  var type: Int?
  var context: Context

  /// By name. Declared names and `#Preview` blocks are left out.
  static func all(in tokens: [SourceToken], of file: ScannedFile) -> [String: [Mention]] {
    let (types, members) = starts(in: file)
    var mentions: [String: [Mention]] = [:]
    // One for each open brace.
    var open: [(type: Int?, context: Context, isPreview: Bool)] = [(nil, .other, false)]
    var (nextType, isPreviewNext) = (Int?.none, false)
    for (position, token) in tokens.enumerated() {
      let here = open[open.count - 1]
      switch token.kind {
      case .leftBrace:
        open.append((nextType ?? here.type, nextType == nil ? here.context : .other, here.isPreview || isPreviewNext))
        (nextType, isPreviewNext) = (nil, false)
      case .rightBrace where open.count > 1: open.removeLast()
      case .poundWord where token.text.hasSuffix("Preview"): isPreviewNext = true
      case .word where !here.isPreview:
        let place = Place(token.location)
        if let type = types[place] {
          nextType = type
        } else if let context = members[place] {
          open[open.count - 1].context = context
        } else if var path = path(endingAt: position, in: tokens) {
          if path.count > 1, token.text == "init" { path.removeLast() }
          let mention = Mention(
            use: use(before: tokens[position...].dropFirst().prefix(2).map(\.kind)), path: path,
            location: token.location, type: here.type, context: here.context)
          mentions[path[path.count - 1], default: []].append(mention)
        }
      default: break
      }
    }
    return mentions
  }

  /// A location without its path, which would be slow to hash for each word.
  private struct Place: Hashable {
    let line: Int
    let column: Int

    init(_ location: SourceLocation) { (line, column) = (location.line, location.column) }
  }

  private static func starts(in file: ScannedFile) -> (types: [Place: Int], members: [Place: Context]) {
    var (types, members) = ([Place: Int](), [Place: Context]())
    for (position, type) in file.types.enumerated() { types[Place(type.header.location)] = position }
    for function in file.functions {
      members[Place(function.header.location)] = if case .initializer = function.kind { .instanceSetUp } else { .other }
    }
    for property in file.properties {
      let isSetUp = property.isStored && !Roles.isFake(property.name)
      members[Place(property.header.location)] = !isSetUp ? .other : property.isStatic ? .staticStorage : .instanceSetUp
    }
    return (types, members)
  }

  private static func use(before next: [TokenKind]) -> Use {
    if next.first == .leftParen { return .call(hasArguments: next.last != .rightParen) }
    return next.first == .equals && next.last != .equals ? .assignment : .read
  }

  /// Nil for a label, a local's name, and a member of something that has no name.
  private static func path(endingAt end: Int, in tokens: [SourceToken]) -> [String]? {
    func kind(_ position: Int) -> TokenKind { position >= 0 && position < tokens.count ? tokens[position].kind : .end }
    var (position, path) = (end, [tokens[end].text])
    if kind(end - 1) == .word, tokens[end - 1].text == "let" || tokens[end - 1].text == "var" { return nil }
    if kind(end + 1) == .colon, kind(end - 1) != .question, kind(end - 1) != .dot { return nil }
    // No type's name is longer, and a long chain would otherwise take quadratic time.
    while kind(position - 1) == .dot, path.count < 8 {
      position -= kind(position - 2) == .equals ? 3 : 2
      guard kind(position) == .word else { return nil }
      path.insert(tokens[position].text, at: 0)
    }
    return path
  }
}

extension PropertyDeclaration {
  /// There is one of it in the process.
  var isStatic: Bool { parent == nil || header.modifiers.contains(.static) }
}
