import DIGenCore

/// A use of a name in code, as far as tokens can tell.
struct Mention: Sendable {
  enum Use: Equatable, Sendable {
    case read
    /// It is assigned, passed as `inout`, or named by a key path.
    case change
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
  /// The dotted names that lead to it, then its own. In `x: T = .shared`, `T` leads to it. A receiver that has no
  /// name is an empty one.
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
        } else if case (var path, let start)? = path(endingAt: position, in: tokens) {
          if path.count > 1, token.text == "init" { path.removeLast() }
          let use = use(of: start..<position + 1, in: tokens)
          if path[0].isEmpty, use != .change { continue }
          let mention = Mention(use: use, path: path, location: token.location, type: here.type, context: here.context)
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

  private static func use(of path: Range<Int>, in tokens: [SourceToken]) -> Use {
    var next = path.upperBound
    if tokens.kind(next) == .leftParen { return .call(hasArguments: tokens.kind(next + 1) != .rightParen) }
    let before = tokens.kind(path.lowerBound - 1)
    let isInout = before == .ampersand && [.leftParen, .comma, .colon].contains(tokens.kind(path.lowerBound - 2))
    if isInout || before == .backslash { return .change }
    if [.leftParen, .comma].contains(before) { next = end(ofTupleFrom: next, in: tokens) }
    // As in `x! = y` and `x ??= y`, but not in a comparison.
    while [.question, .minus, .pipe, .ampersand, .otherOperator].contains(tokens.kind(next)) { next += 1 }
    if tokens.kind(next) == .exclamation, !tokens.areAdjacent(next, next + 1) { next += 1 }
    return tokens.kind(next) == .equals && tokens.kind(next + 1) != .equals ? .change : .read
  }

  /// Where `=` would stand in `(A.shared, b) = …`. A longer list is no such tuple, and would take quadratic time.
  private static func end(ofTupleFrom start: Int, in tokens: [SourceToken]) -> Int {
    let end = (start..<start + 32).first { ![.word, .dot, .comma].contains(tokens.kind($0)) }
    guard let end, tokens.kind(end) == .rightParen else { return start }
    return end + 1
  }

  /// Nil for a label and a local's name.
  private static func path(endingAt end: Int, in tokens: [SourceToken]) -> (names: [String], start: Int)? {
    let kind = tokens.kind
    var (position, path) = (end, [tokens[end].text])
    if kind(end - 1) == .word, tokens[end - 1].text == "let" || tokens[end - 1].text == "var" { return nil }
    if kind(end + 1) == .colon, kind(end - 1) != .question, kind(end - 1) != .dot { return nil }
    // No type's name is longer, and a long chain would otherwise take quadratic time.
    while kind(position - 1) == .dot, path.count < 8 {
      let receiver = position - (kind(position - 2) == .equals ? 3 : 2)
      guard kind(receiver) == .word else { return ([""] + path, position - 1) }
      position = receiver
      path.insert(tokens[position].text, at: 0)
    }
    return (path, position)
  }
}

extension [SourceToken] {
  fileprivate func kind(_ position: Int) -> TokenKind { indices.contains(position) ? self[position].kind : .end }

  /// For tokens of one character.
  fileprivate func areAdjacent(_ first: Int, _ second: Int) -> Bool {
    indices.contains(second) && self[first].location.column + 1 == self[second].location.column
  }
}

extension PropertyDeclaration {
  /// There is one of it in the process.
  var isStatic: Bool { parent == nil || header.modifiers.contains(.static) }
}
