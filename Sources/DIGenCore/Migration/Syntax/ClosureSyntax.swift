import DIGenCore

/// A closure, split at its `in`.
struct ClosureSyntax {
  struct Parameter {
    /// Its name's token.
    var token: Int
    var type: Range<Int>?
  }

  let brace: Int
  private(set) var body: Range<Int>
  /// Nil if it uses `$0`, or takes nothing.
  private(set) var parameters: [Parameter]?
  /// Each with its `@`.
  private(set) var attributes: [String] = []
  /// The entries of its capture list.
  private(set) var captures: [Range<Int>] = []
  private(set) var result: Range<Int>?
  private(set) var hasWrappedParameter = false

  /// With its braces.
  var range: Range<Int> { brace..<body.upperBound + 1 }

  init?(at brace: Int, in list: TokenList) {
    guard list.kind(brace) == .leftBrace, list.partner(brace) > brace else { return nil }
    self.brace = brace
    body = list.inside(brace)
    guard let keyword = Self.keywordIn(of: body, in: list) else { return }
    var start = body.lowerBound
    body = keyword + 1..<body.upperBound
    while list.kind(start) == .at || list.kind(start) == .leftBracket {
      if list.kind(start) == .leftBracket {
        captures += list.items(in: list.inside(start))
        start = list.next(start)
      } else {
        attributes.append("@" + list.word(start + 1))
        start += 2
      }
    }
    guard start < keyword else { return }
    let arrow = list.outermost(in: start..<keyword).first { list.kind($0) == .arrow }
    result = arrow.map { $0 + 1..<keyword }
    let written = list.kind(start) == .leftParen ? list.inside(start) : start..<(arrow ?? keyword)
    hasWrappedParameter = list.items(in: written).contains { list.kind($0.lowerBound) == .at }
    parameters = list.items(in: written).map { item in
      guard let colon = item.first(where: { list.kind($0) == .colon }) else { return Parameter(token: item.lowerBound) }
      return Parameter(token: colon - 1, type: colon + 1..<item.upperBound)
    }
  }

  private static func keywordIn(of range: Range<Int>, in list: TokenList) -> Int? {
    var index = range.lowerBound
    while index < range.upperBound {
      if list.word(index) == "in", list.kind(index - 1) != .dot { return index }
      let isCode = [.leftBrace, .equals, .string, .number].contains(list.kind(index))
      if isCode || ["for", "let", "var", "return", "if", "guard"].contains(list.word(index)) { return nil }
      index = list.next(index)
    }
    return nil
  }

  /// How many parameters it takes, as far as its own text shows.
  func parameterCount(in list: TokenList) -> Int {
    if let parameters { return parameters.count }
    let numbers = body.filter { isOwnShorthand($0, in: list) }.compactMap { Int(list.word($0).dropFirst()) }
    return min(numbers.max() ?? -1, 16) + 1
  }

  /// The tokens of its body that stand for the parameter at `position`. A namesake that the body declares is among them.
  func uses(ofParameter position: Int, in list: TokenList) -> [Int] {
    guard let parameters else { return body.filter { list.word($0) == "$\(position)" && isOwnShorthand($0, in: list) } }
    guard position < parameters.count, case let name = list.word(parameters[position].token), name != "_" else {
      return []
    }
    return body.filter { list.word($0) == name && list.isRoot($0) }
  }

  /// The name that a capture makes available.
  func name(ofCapture capture: Range<Int>, in list: TokenList) -> String {
    let end = capture.first { list.kind($0) == .equals } ?? capture.upperBound
    return list.word(end - 1)
  }

  private func isOwnShorthand(_ index: Int, in list: TokenList) -> Bool {
    list.word(index).hasPrefix("$") && !list.braces(around: index, within: body).contains(where: list.opensClosure)
  }
}
