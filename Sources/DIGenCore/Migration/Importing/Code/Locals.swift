import DIGenCore

/// The names that a file's functions and closures declare for themselves.
struct Locals {
  private struct Key: Hashable {
    var name: String
    /// The brace that it lasts for. Nil in top-level code.
    var brace: Int?
  }

  private let list: TokenList
  /// In source order.
  private var tokens: [Key: [Int]] = [:]
  private var all: Set<Int> = []
  /// For a name that a condition or a loop binds: the end of the block that it is for.
  private var ends: [Int: Int] = [:]
  /// In `let id = id.next()`, the name doesn't yet mean the local inside its own value.
  private var values: [Int: Range<Int>] = [:]

  init(in file: CodeFile) {
    list = file.list
    for index in list.tokens.indices {
      if list.kind(index) == .leftBrace { addSignature(ofClosureAt: index) }
      guard list.kind(index) == .word, list.kind(index - 1) != .dot, list.kind(index + 1) != .colon else { continue }
      let isScanned = file.declaration(around: index + 1)?.nameToken == index + 1
      switch list.word(index) {
      case "let", "var", "for": if !isScanned { addPattern(after: index) }
      case "struct", "class", "enum", "actor", "typealias":
        let isInCode = file.declaration(around: index).map { $0.type == nil } ?? false
        if isInCode, !isScanned, list.isCapitalized(index + 1) {
          add(index + 1, lastingFor: list.braces(around: index).first)
        }
      case "init", "subscript": addParameters(after: index)
      case "func":
        if !isScanned { add(index + 1, lastingFor: list.braces(around: index).first) }
        addParameters(after: index)
      default: break
      }
    }
  }

  func isDeclaration(_ index: Int) -> Bool { all.contains(index) }

  /// The token that declares the name which is used at `index`, if a local does.
  func declaration(of name: String, usedAt index: Int) -> Int? {
    for brace in list.braces(around: index) as [Int?] + [nil] {
      guard let candidates = tokens[Key(name: name, brace: brace)] else { continue }
      let position = candidates.partitionPoint { $0 >= index }
      let earlier = candidates[..<position].last {
        ends[$0, default: .max] > index && values[$0]?.contains(index) != true
      }
      if let earlier { return earlier }
      // A function or a type may be used above its declaration.
      if let later = candidates[position...].first(where: { $0 != index && isHoisted($0) }) { return later }
    }
    return nil
  }

  /// Whether the code declares that name itself.
  func isDeclared(_ name: String, in range: Range<Int>) -> Bool {
    range.contains { list.word($0) == name && all.contains($0) }
  }

  private func isHoisted(_ name: Int) -> Bool {
    ["func", "struct", "class", "enum", "actor", "typealias"].contains(list.word(name - 1))
  }

  /// The end of the block of the `if`, `while` or `for` whose heading has the keyword. Nil in any other statement.
  private func endOfBlock(headedWith keyword: Int) -> Int? {
    let parts = list.outermost(in: list.startOfStatement(at: keyword)..<list.endOfStatement(from: keyword))
    guard parts.contains(where: { $0 <= keyword && ["if", "while", "for"].contains(list.word($0)) }) else { return nil }
    return parts.first { $0 > keyword && list.kind($0) == .leftBrace && !list.opensClosure($0) }.map(list.partner)
  }

  private func value(ofPatternAfter keyword: Int) -> Range<Int>? {
    guard list.word(keyword - 1) != "case", list.opener(around: keyword).map(list.kind) != .leftParen else {
      return nil
    }
    let parts = list.outermost(in: keyword..<list.endOfStatement(from: keyword)).prefix { index in
      let opensBlock = list.kind(index) == .leftBrace && !list.opensClosure(index)
      return list.kind(index) != .comma && !["else", "where"].contains(list.word(index)) && !opensBlock
    }
    guard let sign = parts.first(where: { list.kind($0) == .equals || list.word($0) == "in" }), let last = parts.last
    else { return nil }
    return sign..<list.next(last)
  }

  private mutating func add(_ token: Int, lastingFor brace: Int?) {
    guard list.kind(token) == .word else { return }
    tokens[Key(name: list.word(token), brace: brace), default: []].append(token)
    all.insert(token)
  }

  private mutating func addPattern(after keyword: Int) {
    let brace = list.braces(around: keyword).first
    let start = keyword + 1
    var names = [start]
    if list.kind(start) == .leftParen {
      names = Array(list.inside(start))
    } else if list.kind(start) == .dot, list.kind(start + 2) == .leftParen {
      names = Array(list.inside(start + 2))
    }
    let end = list.startsStatement(keyword) && list.word(keyword) != "for" ? nil : endOfBlock(headedWith: keyword)
    for name in names {
      add(name, lastingFor: brace)
      ends[name] = end
      values[name] = value(ofPatternAfter: keyword)
    }
    guard list.startsStatement(keyword) else { return }
    // Each later item of `let a = 1, b = 2` declares a name too.
    let items = list.items(in: start..<list.endOfStatement(from: keyword)).dropFirst()
    for item in items where [.equals, .colon].contains(list.kind(item.lowerBound + 1)) {
      add(item.lowerBound, lastingFor: brace)
    }
  }

  private mutating func addSignature(ofClosureAt brace: Int) {
    guard let closure = ClosureSyntax(at: brace, in: list) else { return }
    for capture in closure.captures where list.kind(capture.lowerBound + 1) == .equals {
      add(capture.lowerBound, lastingFor: brace)
    }
    for parameter in closure.parameters ?? [] { add(parameter.token, lastingFor: brace) }
  }

  private mutating func addParameters(after keyword: Int) {
    let parts = list.outermost(in: keyword..<list.endOfStatement(from: keyword))
    guard let paren = parts.first(where: { list.kind($0) == .leftParen }) else { return }
    let brace = parts.first { list.kind($0) == .leftBrace }
    for item in list.items(in: list.inside(paren)) {
      guard let colon = item.first(where: { list.kind($0) == .colon }) else { continue }
      // A requirement has no body, and its parameters last for nothing.
      add(colon - 1, lastingFor: brace ?? paren)
    }
  }
}
