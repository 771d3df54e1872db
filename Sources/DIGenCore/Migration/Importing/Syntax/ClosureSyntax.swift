/// A closure, split at its `in`.
struct ClosureSyntax {
  struct Parameter {
    var name: String
    var type: String?
  }

  let brace: Int
  private(set) var body: Range<Int>
  /// Nil if it uses `$0`, or takes nothing.
  private(set) var parameters: [Parameter]?
  private(set) var isMainActor = false
  /// The names in its capture list.
  private(set) var captures: [String] = []

  init?(at brace: Int, in list: TokenList) {
    guard list.kind(brace) == .leftBrace, list.partner(brace) > brace else { return nil }
    self.brace = brace
    body = list.inside(brace)
    let outermost = list.outermost(in: body)
    let couldBeHeader = { (index: Int) in
      ![.leftBrace, .equals, .string, .number].contains(list.kind(index))
        && !["for", "let", "var", "return", "if", "guard"].contains(list.word(index))
    }
    guard let keyword = outermost.prefix(while: couldBeHeader).first(where: { list.word($0) == "in" }) else { return }
    var start = body.lowerBound
    while list.kind(start) == .at || list.kind(start) == .leftBracket {
      if list.kind(start) == .leftBracket {
        captures += list.items(in: list.inside(start)).map { item in
          item.map(list.word).first { !["", "weak", "unowned"].contains($0) } ?? ""
        }
      }
      if list.kind(start) == .at, list.word(start + 1) == "MainActor" { isMainActor = true }
      start = list.kind(start) == .at ? start + 2 : list.next(start)
    }
    body = keyword + 1..<body.upperBound
    guard start < keyword else { return }
    let end = outermost.first { $0 >= start && $0 < keyword && list.kind($0) == .arrow } ?? keyword
    parameters = list.items(in: list.kind(start) == .leftParen ? list.inside(start) : start..<end).map { item in
      guard let colon = item.first(where: { list.kind($0) == .colon }) else {
        return Parameter(name: list.word(item.lowerBound))
      }
      return Parameter(name: list.word(colon - 1), type: list.text(colon + 1..<item.upperBound))
    }
  }

  /// The tokens of `$0`, `$1` and so on that are its own, and not those of a closure inside it.
  func shorthands(in list: TokenList) -> [(token: Int, number: Int)] {
    body.compactMap { index in
      guard list.word(index).hasPrefix("$"), let number = Int(list.word(index).dropFirst()),
        list.closure(around: index, within: body) == nil
      else { return nil }
      return (index, number)
    }
  }
}

extension TokenList {
  private static let branchWords: Set<String> = ["if", "else", "guard", "switch", "for", "while", "repeat", "catch"]

  /// The braces around a token, innermost first.
  func braces(around index: Int) -> [Int] {
    sequence(first: index, next: opener).dropFirst().filter { kind($0) == .leftBrace }
  }

  /// Whether the brace opens a branch or a loop's body.
  func opensBranch(_ brace: Int) -> Bool {
    let siblings = opener(around: brace).map(inside) ?? tokens.indices
    let header = outermost(in: siblings.lowerBound..<brace).reversed().prefix { kind($0) != .leftBrace }
    for index in header {
      if Self.branchWords.contains(word(index)), kind(index - 1) != .dot { return true }
      if startsLine(index), !kind(index).isOperator, !kind(index - 1).isOperator, kind(index - 1) != .comma {
        return false
      }
    }
    return false
  }

  /// The innermost brace inside `range` that is around a token, and opens no branch.
  func closure(around index: Int, within range: Range<Int>) -> Int? {
    braces(around: index).prefix(while: range.contains).first { !opensBranch($0) }
  }
}
